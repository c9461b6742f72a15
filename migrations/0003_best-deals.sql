CREATE TABLE "best_deals" (
	"guild_id" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"payout" bigint NOT NULL,
	"table_name" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "best_deals_guild_id_user_id_currency_pk" PRIMARY KEY("guild_id","user_id","currency")
);
--> statement-breakpoint
CREATE INDEX "best_deals_ranking" ON "best_deals" USING btree ("guild_id","currency","payout" DESC NULLS FIRST,"at","user_id");