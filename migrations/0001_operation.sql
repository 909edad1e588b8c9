CREATE TABLE "attempts" (
  "key" text PRIMARY KEY,
  "count" integer NOT NULL,
  "until" timestamptz NOT NULL
);
