CREATE TABLE "stock_sold" (
	"guild_id" text COLLATE "C" NOT NULL,
	"offer" text COLLATE "C" NOT NULL,
	"since" integer NOT NULL,
	"sold" integer NOT NULL,
	CONSTRAINT "stock_sold_guild_id_offer_pk" PRIMARY KEY("guild_id","offer")
);
