CREATE TABLE "outcomes" (
  "match" text NOT NULL REFERENCES "matches" ON DELETE CASCADE,
  "seat" integer NOT NULL,
  "player" text,
  "name" text NOT NULL,
  "bot" boolean NOT NULL,
  "ended_at" timestamptz(3) NOT NULL,
  "season" text NOT NULL,
  "mode" text NOT NULL,
  "profile" text NOT NULL,
  "size" integer NOT NULL,
  "kind" text NOT NULL,
  "ending" text NOT NULL,
  "outcome" text NOT NULL,
  "place" integer,
  "waves" integer NOT NULL,
  "seconds" integer NOT NULL,
  "damage" double precision NOT NULL,
  "kills" integer NOT NULL,
  "earned" double precision,
  "spent" double precision NOT NULL,
  "points_before" integer,
  "points_after" integer,
  PRIMARY KEY ("match", "seat")
);
--> statement-breakpoint
CREATE INDEX "outcomes_player" ON "outcomes" ("player", "ended_at", "match", "seat") WHERE "player" IS NOT NULL;
--> statement-breakpoint
CREATE TABLE "ratings" (
  "account" text NOT NULL REFERENCES "users" ON DELETE CASCADE,
  "season" text NOT NULL,
  "mu" double precision NOT NULL,
  "sigma" double precision NOT NULL,
  "points" integer NOT NULL,
  "matches" integer NOT NULL,
  "wins" integer NOT NULL,
  PRIMARY KEY ("account", "season")
);
--> statement-breakpoint
CREATE INDEX "ratings_ladder" ON "ratings" ("season", "points" DESC, "account");
