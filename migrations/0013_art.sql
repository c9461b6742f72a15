CREATE TABLE "art" (
	"guild_id" text COLLATE "C" NOT NULL,
	"hash" text COLLATE "C" NOT NULL,
	"bytes" "bytea" NOT NULL,
	"thumbnail" "bytea",
	"size" integer NOT NULL,
	"wanted_at" timestamp with time zone NOT NULL,
	"is_kept" boolean DEFAULT false NOT NULL,
	CONSTRAINT "art_guild_id_hash_pk" PRIMARY KEY("guild_id","hash")
);
