ALTER TABLE "guilds" ADD COLUMN "left_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "scheduled_at" timestamp with time zone;--> statement-breakpoint
UPDATE "outbox" SET "scheduled_at" = "due_at";--> statement-breakpoint
ALTER TABLE "outbox" ALTER COLUMN "scheduled_at" SET NOT NULL;--> statement-breakpoint
INSERT INTO "outbox" ("guild_id", "kind", "key", "payload", "added_at", "scheduled_at", "due_at")
SELECT "guild_id", 'offer-expiry', "id", '{}', "expires_at" - interval '24 hours', "expires_at" - interval '24 hours', "expires_at"
FROM "trade_offers";
