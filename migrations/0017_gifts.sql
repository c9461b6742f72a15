CREATE TABLE "gift_claims" (
	"guild_id" text COLLATE "C" NOT NULL,
	"gift_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	CONSTRAINT "gift_claims_guild_id_gift_id_user_id_pk" PRIMARY KEY("guild_id","gift_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "gifts" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"code" text,
	"folded_code" text COLLATE "C",
	"amounts" jsonb NOT NULL,
	"role_id" text COLLATE "C",
	"uses" integer,
	"claimed" integer NOT NULL,
	"made_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone,
	"is_closed" boolean NOT NULL,
	CONSTRAINT "gifts_guild_id_id_pk" PRIMARY KEY("guild_id","id"),
	CONSTRAINT "gifts_code" UNIQUE("guild_id","folded_code")
);
--> statement-breakpoint
CREATE TABLE "wrong_codes" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "wrong_codes_guild_id_user_id_request_id_pk" PRIMARY KEY("guild_id","user_id","request_id")
);
