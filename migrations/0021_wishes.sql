CREATE TABLE "wishes" (
	"guild_id" text COLLATE "C" NOT NULL,
	"thing" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	CONSTRAINT "wishes_guild_id_thing_user_id_pk" PRIMARY KEY("guild_id","thing","user_id")
);
--> statement-breakpoint
CREATE INDEX "wishes_by_user" ON "wishes" USING btree ("guild_id","user_id");