CREATE TABLE "catalog_versions" (
	"guild_id" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"digest" text NOT NULL,
	"document" json NOT NULL,
	"retired" jsonb NOT NULL,
	"applied_by" text COLLATE "C",
	"applied_at" timestamp with time zone NOT NULL,
	CONSTRAINT "catalog_versions_guild_id_version_pk" PRIMARY KEY("guild_id","version")
);
--> statement-breakpoint
CREATE TABLE "guilds" (
	"guild_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"catalog_version" integer NOT NULL,
	"catalog_digest" text NOT NULL,
	"settings" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"state" jsonb NOT NULL,
	CONSTRAINT "accounts_guild_id_user_id_pk" PRIMARY KEY("guild_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "entries" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"operation" integer NOT NULL,
	"asset" text COLLATE "C" NOT NULL,
	"spent" bigint NOT NULL,
	"gained" bigint NOT NULL,
	"balance" bigint NOT NULL,
	CONSTRAINT "entries_guild_id_user_id_operation_asset_pk" PRIMARY KEY("guild_id","user_id","operation","asset")
);
--> statement-breakpoint
CREATE TABLE "holdings" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"asset" text COLLATE "C" NOT NULL,
	"quantity" bigint NOT NULL,
	CONSTRAINT "holdings_guild_id_user_id_asset_pk" PRIMARY KEY("guild_id","user_id","asset"),
	CONSTRAINT "holdings_quantity_range" CHECK ("holdings"."quantity" between 0 and 1000000000000000)
);
--> statement-breakpoint
CREATE TABLE "operations" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"number" integer NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"kind" text NOT NULL,
	"catalog_version" integer NOT NULL,
	"outcome" jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "operations_guild_id_user_id_number_pk" PRIMARY KEY("guild_id","user_id","number"),
	CONSTRAINT "operations_key" UNIQUE("guild_id","user_id","key")
);
