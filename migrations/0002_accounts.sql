CREATE TABLE "users" (
  "id" text PRIMARY KEY,
  "name" text NOT NULL,
  "email" text NOT NULL UNIQUE,
  "email_verified" boolean NOT NULL DEFAULT false,
  "image" text,
  "created_at" timestamptz NOT NULL DEFAULT now(),
  "updated_at" timestamptz NOT NULL DEFAULT now()
);
--> statement-breakpoint
CREATE TABLE "guests" (
  "player" text PRIMARY KEY,
  "account" text NOT NULL REFERENCES "users" ON DELETE CASCADE,
  "attached_at" timestamptz NOT NULL DEFAULT now()
);
--> statement-breakpoint
CREATE INDEX "guests_account" ON "guests" ("account");
--> statement-breakpoint
CREATE TABLE "sessions" (
  "id" text PRIMARY KEY,
  "account" text NOT NULL REFERENCES "users" ON DELETE CASCADE,
  "token" text NOT NULL UNIQUE,
  "ip_address" text,
  "user_agent" text,
  "expires_at" timestamptz NOT NULL,
  "created_at" timestamptz NOT NULL DEFAULT now(),
  "updated_at" timestamptz NOT NULL DEFAULT now()
);
--> statement-breakpoint
CREATE INDEX "sessions_account" ON "sessions" ("account");
--> statement-breakpoint
CREATE INDEX "sessions_expires_at" ON "sessions" ("expires_at");
--> statement-breakpoint
CREATE TABLE "verifications" (
  "id" text PRIMARY KEY,
  "identifier" text NOT NULL,
  "value" text NOT NULL,
  "expires_at" timestamptz NOT NULL,
  "created_at" timestamptz NOT NULL DEFAULT now(),
  "updated_at" timestamptz NOT NULL DEFAULT now()
);
--> statement-breakpoint
CREATE INDEX "verifications_identifier" ON "verifications" ("identifier");
--> statement-breakpoint
CREATE TABLE "sign_in_links" (
  "hash" text PRIMARY KEY,
  "email" text NOT NULL,
  "guest" text NOT NULL,
  "name" text NOT NULL,
  "used" boolean NOT NULL DEFAULT false,
  "expires_at" timestamptz NOT NULL
);
--> statement-breakpoint
CREATE TABLE "server_secrets" (
  "name" text PRIMARY KEY,
  "value" text NOT NULL
);
