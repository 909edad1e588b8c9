import * as z from 'zod/mini'

// A backup is gzipped JSON, a value to a line: the header, each table's heading followed by its rows, and the end.

export const FORMAT = 'tanabata-backup'
export const VERSION = 1

/** What every version's header has. */
export const markSchema = z.object({ format: z.literal(FORMAT), version: z.int() })

export const headerSchema = z.extend(markSchema, {
  madeAt: z.iso.datetime(),
  /** The `when` of each migration that the database had been through. The tables have the shape that these give. */
  migrations: z.array(z.int()),
})

const headingSchema = z.object({ table: z.string(), columns: z.array(z.string()) })

/** Each value is in PostgreSQL's own text form, which loses nothing of JSON, big numbers or microseconds. */
const rowSchema = z.array(z.nullable(z.string()))

const endSchema = z.object({ rows: z.int(), sequences: z.array(z.object({ name: z.string(), last: z.string() })) })

export const entrySchema = z.union([rowSchema, headingSchema, endSchema])

export type Header = z.infer<typeof headerSchema>
export type Heading = z.infer<typeof headingSchema>
export type Row = z.infer<typeof rowSchema>
export type End = z.infer<typeof endSchema>
export type Entry = z.infer<typeof entrySchema>

/** How much was copied. */
export interface Tally {
  tables: number
  rows: number
}

/** Why a file cannot be restored. */
export const FILE_FAULTS = {
  empty: 'the file is empty',
  foreign: 'the file is not a Tanabata backup',
  newer: 'the file is from a newer Tanabata; update the game to restore it',
  truncated: 'the file is cut short; copy it again',
  damaged: 'the file is damaged',
}
