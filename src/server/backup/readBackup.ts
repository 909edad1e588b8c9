import type { MigrationMeta } from 'drizzle-orm/migrator'
import type { Readable } from 'node:stream'
import { jsonOrNothing } from '../../lib/json'
import { entrySchema, FILE_FAULTS, headerSchema, markSchema, VERSION, type Entry, type Header } from './format'
import { linesOf } from './linesOf'

export interface Backup {
  header: Header
  /** Those that gave the tables the shape they have in the backup, and those that this release has added since. */
  migrations: { before: MigrationMeta[]; since: MigrationMeta[] }
  /** Read as they are asked for. It throws unless the file proves whole. */
  entries: AsyncIterable<Entry>
}

function headerOf(text: string): Header {
  const value = jsonOrNothing(text)
  const mark = markSchema.safeParse(value).data
  if (!mark) throw new Error(FILE_FAULTS.foreign)
  if (mark.version > VERSION) throw new Error(FILE_FAULTS.newer)
  const header = headerSchema.safeParse(value).data
  if (!header?.migrations.length) throw new Error(`${FILE_FAULTS.damaged} at line 1`)
  return header
}

async function* entriesOf(lines: ReturnType<typeof linesOf>): AsyncGenerator<Entry> {
  let [number, rows] = [1, 0]
  let width: number | undefined
  let ended = false
  const damage = (): Error => new Error(`${FILE_FAULTS.damaged} at line ${number}`)

  for await (const { text, isLast } of lines) {
    number++
    if (text.trim() === '') continue
    const entry = entrySchema.safeParse(jsonOrNothing(text)).data
    if (!entry && isLast) break
    if (!entry || ended) throw damage()
    if (Array.isArray(entry)) {
      if (entry.length !== width) throw damage()
      rows++
    } else if ('table' in entry) width = entry.columns.length
    else if (entry.rows === rows) ended = true
    else throw damage()
    yield entry
  }
  if (!ended) throw new Error(FILE_FAULTS.truncated)
}

/** Reads as far as the header, and refuses a file that this release, with its `known` migrations, cannot restore. */
export async function readBackup(input: Readable, known: readonly MigrationMeta[]): Promise<Backup> {
  const lines = linesOf(input)
  const header = headerOf((await lines.next()).value?.text ?? '')
  if (header.migrations.some((when, index) => known[index]?.folderMillis !== when)) throw new Error(FILE_FAULTS.newer)
  const { length } = header.migrations
  const migrations = { before: known.slice(0, length), since: known.slice(length) }
  return { header, migrations, entries: entriesOf(lines) }
}
