CREATE TABLE "edit_steps" (
	"guild_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"seen" integer NOT NULL,
	"earlier" json NOT NULL,
	"changes" json NOT NULL,
	"typed" json,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "edit_steps_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
