CREATE TABLE "board_leaders" (
	"guild_id" text COLLATE "C" NOT NULL,
	"board" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C" NOT NULL,
	"score" double precision NOT NULL,
	CONSTRAINT "board_leaders_guild_id_board_user_id_pk" PRIMARY KEY("guild_id","board","user_id")
);
--> statement-breakpoint
CREATE TABLE "board_scores" (
	"guild_id" text COLLATE "C" NOT NULL,
	"board" text COLLATE "C" NOT NULL,
	"lowest" double precision NOT NULL,
	"ahead" integer NOT NULL,
	"scores" jsonb NOT NULL,
	"catalog_version" integer NOT NULL,
	"counted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "board_scores_guild_id_board_lowest_pk" PRIMARY KEY("guild_id","board","lowest")
);
--> statement-breakpoint
CREATE INDEX "admin_actions_by_time" ON "admin_actions" USING btree ("guild_id","at","request_id");