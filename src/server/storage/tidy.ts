import type { ThreadedPglite } from './ThreadedPglite'

/** In milliseconds. The more often, the less there is to do at once. */
export const TIDY_EVERY = 30_000

/** The catalogue's too, or transaction ids would run out in the end. */
const TABLES = `select oid::regclass::text as name from pg_class where relkind = 'r'`

/**
 * PGlite has no background workers. Without this, old rows pile up, and so does the log to replay after a crash. Every
 * command waits for the one connection, so each table is a statement of its own.
 */
export async function tidy(client: Pick<ThreadedPglite, 'query'>): Promise<void> {
  const { rows } = await client.query(TABLES)
  for (const { name } of rows as { name: string }[]) await client.query(`vacuum ${name}`)
  await client.query('checkpoint')
}
