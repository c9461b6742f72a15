CREATE TABLE "catalog_drafts" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"based_on" integer NOT NULL,
	"document" text,
	"summary" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "catalog_drafts_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
ALTER TABLE "catalog_versions" ADD COLUMN "past_prices" json DEFAULT '[]'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "catalog_versions" ADD COLUMN "summary" jsonb;