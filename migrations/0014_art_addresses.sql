CREATE TABLE "art_addresses" (
	"guild_id" text COLLATE "C" NOT NULL,
	"address" text NOT NULL,
	"art" text COLLATE "C",
	"fault" text,
	CONSTRAINT "art_addresses_guild_id_address_pk" PRIMARY KEY("guild_id","address")
);
