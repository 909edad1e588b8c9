import { sql, type SQL } from 'drizzle-orm'
import { rowsOf, type Database } from '../storage/database'
import type { End } from './format'

// What PostgreSQL tells of its own tables, so that a new one is backed up with no change here.

export interface Table {
  name: string
  /** But for those that the database computes. */
  columns: { name: string; type: string }[]
}

export const quoted = (name: string): SQL => sql`public.${sql.identifier(name)}`

/** Makes the text of a value the same on any server, until the transaction ends. */
export async function fixTextForms(tx: Database): Promise<void> {
  await tx.execute(sql`
    select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO, YMD', true),
      set_config('intervalstyle', 'iso_8601', true), set_config('extra_float_digits', '3', true),
      set_config('bytea_output', 'hex', true), set_config('search_path', 'public', true)`)
}

/** An extension's own tables are left to it. */
export const tablesIn = (db: Database): Promise<Table[]> =>
  rowsOf(
    db,
    sql`
      select relname as name,
        json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r'
        and attnum > 0 and not attisdropped and attgenerated = ''
        and pg_class.oid not in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')
      group by relname order by relname`,
  )

/** Those that have been drawn from. */
export const sequencesIn = (db: Database): Promise<End['sequences']> =>
  rowsOf(
    db,
    sql`
      select sequencename as name, last_value::text as last from pg_sequences
      where schemaname = 'public' and last_value is not null order by 1`,
  )

export const foreignKeysIn = (db: Database): Promise<{ table: string; name: string; definition: string }[]> =>
  rowsOf(
    db,
    sql`
      select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and relnamespace = 'public'::regnamespace order by pg_constraint.oid`,
  )
