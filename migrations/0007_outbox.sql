CREATE TABLE "outbox" (
	"guild_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"user_id" text COLLATE "C",
	"payload" jsonb NOT NULL,
	"added_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"claimed_until" timestamp with time zone,
	"revision" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "outbox_guild_id_kind_key_pk" PRIMARY KEY("guild_id","kind","key")
);
--> statement-breakpoint
DROP INDEX "role_grants_due";--> statement-breakpoint
CREATE INDEX "outbox_due" ON "outbox" USING btree ("due_at");--> statement-breakpoint
INSERT INTO "outbox" ("guild_id", "kind", "key", "payload", "added_at", "due_at")
SELECT "guild_id", 'admin-log', "request_id", '{}', "at", "at" FROM "admin_actions" WHERE "pending";--> statement-breakpoint
INSERT INTO "outbox" ("guild_id", "kind", "key", "payload", "added_at", "due_at", "attempts", "claimed_until")
SELECT "guild_id", 'role-grant', "user_id" || ':' || "role_id", jsonb_build_object('userId', "user_id", 'roleId', "role_id"),
	"due_at", greatest("due_at", "claimed_until"), "attempts", "claimed_until"
FROM "role_grants";--> statement-breakpoint
ALTER TABLE "admin_actions" DROP COLUMN "pending";--> statement-breakpoint
ALTER TABLE "role_grants" DROP COLUMN "due_at";--> statement-breakpoint
ALTER TABLE "role_grants" DROP COLUMN "attempts";--> statement-breakpoint
ALTER TABLE "role_grants" DROP COLUMN "claimed_until";