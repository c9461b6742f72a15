CREATE TABLE "admin_actions" (
	"guild_id" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"admin_id" text COLLATE "C",
	"deed" jsonb NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"pending" boolean DEFAULT true NOT NULL,
	CONSTRAINT "admin_actions_guild_id_request_id_pk" PRIMARY KEY("guild_id","request_id")
);
