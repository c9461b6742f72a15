CREATE TABLE "market_books" (
	"guild_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"version" bigint NOT NULL,
	"place" integer NOT NULL,
	CONSTRAINT "market_books_guild_id_item_pk" PRIMARY KEY("guild_id","item")
);
--> statement-breakpoint
CREATE TABLE "market_fills" (
	"guild_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"sequence" bigint NOT NULL,
	"buyer_id" text COLLATE "C" NOT NULL,
	"seller_id" text COLLATE "C" NOT NULL,
	"price" bigint NOT NULL,
	"quantity" integer NOT NULL,
	"proceeds" bigint NOT NULL,
	"fee" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "market_fills_guild_id_item_currency_sequence_pk" PRIMARY KEY("guild_id","item","currency","sequence")
);
--> statement-breakpoint
CREATE TABLE "market_orders" (
	"guild_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"number" integer NOT NULL,
	"sequence" bigint NOT NULL,
	"side" text NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"price" bigint NOT NULL,
	"quantity" integer NOT NULL,
	"remaining" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "market_orders_guild_id_user_id_number_pk" PRIMARY KEY("guild_id","user_id","number"),
	CONSTRAINT "market_orders_range" CHECK ("market_orders"."price" > 0 and "market_orders"."remaining" between 1 and "market_orders"."quantity")
);
--> statement-breakpoint
CREATE INDEX "market_books_listed" ON "market_books" USING btree ("guild_id","place","item");--> statement-breakpoint
CREATE INDEX "market_fills_buyer" ON "market_fills" USING btree ("guild_id","buyer_id","at");--> statement-breakpoint
CREATE INDEX "market_fills_seller" ON "market_fills" USING btree ("guild_id","seller_id","at");--> statement-breakpoint
CREATE INDEX "market_orders_selling" ON "market_orders" USING btree ("guild_id","item","price","sequence") WHERE side = 'sell';--> statement-breakpoint
CREATE INDEX "market_orders_buying" ON "market_orders" USING btree ("guild_id","item","price" DESC NULLS FIRST,"sequence") WHERE side = 'buy';