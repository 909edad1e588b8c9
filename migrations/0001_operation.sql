CREATE TABLE "attempts" (
  "key" text PRIMARY KEY,
  "count" integer NOT NULL,
  "until" timestamptz NOT NULL
);
--> statement-breakpoint
CREATE TABLE "processes" (
  "id" text PRIMARY KEY,
  "address" text NOT NULL,
  "capacity" integer NOT NULL,
  "until" timestamptz NOT NULL,
  "wary_until" timestamptz NOT NULL
);
--> statement-breakpoint
ALTER TABLE "matches"
  ADD COLUMN "owner" text,
  ADD COLUMN "fence" integer NOT NULL DEFAULT 0,
  ADD COLUMN "claims" integer NOT NULL DEFAULT 0;
--> statement-breakpoint
CREATE INDEX "matches_owner" ON "matches" ("owner") WHERE "owner" IS NOT NULL;
