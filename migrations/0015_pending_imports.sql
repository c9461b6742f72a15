CREATE TABLE "pending_imports" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"name" text NOT NULL,
	"list" "bytea",
	"pictures" json NOT NULL,
	"notes" json NOT NULL,
	"choices" json NOT NULL,
	"layout" json NOT NULL,
	"draft" text COLLATE "C",
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "pending_imports_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
