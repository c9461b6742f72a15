CREATE TABLE "trade_offers" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"maker_id" text COLLATE "C" NOT NULL,
	"invited_id" text COLLATE "C" NOT NULL,
	"offered" jsonb NOT NULL,
	"asked" jsonb NOT NULL,
	"revision" integer NOT NULL,
	"proposer_id" text COLLATE "C" NOT NULL,
	"proposer_joined_at" timestamp with time zone,
	"status" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "trade_offers_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
CREATE INDEX "trade_offers_maker" ON "trade_offers" USING btree ("guild_id","maker_id");--> statement-breakpoint
CREATE INDEX "trade_offers_invited" ON "trade_offers" USING btree ("guild_id","invited_id");