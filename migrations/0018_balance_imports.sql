CREATE TABLE "balance_imports" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"adds" boolean NOT NULL,
	"members" integer NOT NULL,
	"stage" text NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"short" integer DEFAULT 0 NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "balance_imports_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
CREATE TABLE "imported_balances" (
	"guild_id" text COLLATE "C" NOT NULL,
	"import_id" text COLLATE "C" NOT NULL,
	"position" integer NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "imported_balances_guild_id_import_id_position_pk" PRIMARY KEY("guild_id","import_id","position")
);
--> statement-breakpoint
CREATE INDEX "imported_balances_by_user" ON "imported_balances" USING btree ("user_id","guild_id");