CREATE TABLE "role_grants" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"role_id" text COLLATE "C" NOT NULL,
	"operation" integer NOT NULL,
	"owed_ms" bigint NOT NULL,
	"owed_for_good" boolean NOT NULL,
	"returnable" jsonb,
	"ends_at" timestamp with time zone,
	"due_at" timestamp with time zone NOT NULL,
	"attempts" integer NOT NULL,
	"claimed_until" timestamp with time zone,
	CONSTRAINT "role_grants_guild_id_user_id_role_id_pk" PRIMARY KEY("guild_id","user_id","role_id")
);
--> statement-breakpoint
CREATE INDEX "role_grants_due" ON "role_grants" USING btree ("due_at");