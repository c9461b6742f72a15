CREATE TABLE "spawn_claims" (
	"guild_id" text COLLATE "C" NOT NULL,
	"spawn" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"ticket" text COLLATE "C" NOT NULL,
	CONSTRAINT "spawn_claims_guild_id_spawn_user_id_pk" PRIMARY KEY("guild_id","spawn","user_id")
);
--> statement-breakpoint
CREATE TABLE "spawners" (
	"guild_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"last_at" timestamp with time zone,
	"blocked_channel" text COLLATE "C"
);
--> statement-breakpoint
CREATE TABLE "spawns" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"channel_id" text COLLATE "C" NOT NULL,
	"box" text COLLATE "C" NOT NULL,
	"catalog_version" integer NOT NULL,
	"secret" text NOT NULL,
	"drops" jsonb NOT NULL,
	"seconds" integer NOT NULL,
	"message_id" text COLLATE "C",
	"at" timestamp with time zone NOT NULL,
	"tickets" jsonb,
	"winner_id" text COLLATE "C",
	"is_paid" boolean NOT NULL,
	CONSTRAINT "spawns_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
CREATE INDEX "spawns_by_winner" ON "spawns" USING btree ("guild_id","winner_id");