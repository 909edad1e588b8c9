import type { MigrationMeta } from 'drizzle-orm/migrator'
import { readFileSync } from 'node:fs'
import { Writable } from 'node:stream'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, expect, test } from 'vitest'
import { postgresAsItIs } from '../../../src/server/backup/connect'
import { applyMigrations, startLedger } from '../../../src/server/backup/migrations'
import { writeBackup } from '../../../src/server/backup/writeBackup'
import type { Database } from '../../../src/server/storage/database'
import { ENCODINGS } from '../../support/encodings'
import { newDatabase, POSTGRES_URL, rowsOf, tablesOf } from '../support/database'
import { BACK_ENDS, backUp, blank, closeDatabases, contentsOf, FIXTURE, MIGRATIONS, restore } from './support'

afterAll(closeDatabases)

const migration = (when: number, ...sql: string[]): MigrationMeta => ({ sql, folderMillis: when, hash: '', bps: true })

/** Two tables that refer to each other, and one to itself, with the values that are easiest to spoil. */
const FIRST = migration(
  1,
  `create table hens (id bigint primary key generated always as identity, mother bigint references hens, egg text,
    "Odd ""name""" json, at timestamptz, day date, weight float8, seen bytea, tags text[], rest interval,
    twice bigint generated always as (id * 2) stored)`,
  'create table eggs (id text primary key, hen bigint references hens on delete cascade)',
  'alter table hens add foreign key (egg) references eggs',
  "insert into eggs values ('seeded', null)",
)
const SECOND = migration(
  2,
  'alter table eggs rename id to name',
  'update eggs set name = upper(name) where hen is null',
)

const ROWS = [
  "select setval('hens_id_seq', 9007199254740992)",
  String.raw`insert into hens ("Odd ""name""", at, day, weight, seen, tags, rest) values
    ('{"b": 1.10,  "a": "\u0000", "a": 1e400}', '2026-07-07 01:02:03.123456+09', '2026-07-01', 0.1::float8 + 0.2,
      '\x00ff', array['a,b', null], '-1 day -2 hours'),
    ('null', 'infinity', null, 'NaN', '', '{}', null)`,
  'update hens set mother = 9007199254740994',
  String.raw`insert into eggs values (E'Орихимэ 🎋\r\n\u2028"\\''); --', 9007199254740993), ('', 9007199254740993)`,
  "update hens set egg = ''",
  // More than one batch, both out and in.
  "insert into eggs select n || repeat('я', 2500), 9007199254740994 from generate_series(1, 450) n",
]

async function migrated(db: Database, migrations: MigrationMeta[], ...statements: string[]) {
  await startLedger(db)
  await applyMigrations(db, migrations)
  for (const statement of statements) await rowsOf(db, statement)
  return db
}

const PAIRS = BACK_ENDS.flatMap((from) => BACK_ENDS.map((to) => [from, to] as const))

test.each(PAIRS)('from %s to %s, odd values, sequences and circles of keys come back exactly', async (from, to) => {
  const source = await migrated(await blank(from), [FIRST], ...ROWS)
  const before = await contentsOf(source)
  const habits = [
    "datestyle = 'SQL, DMY'",
    "timezone = 'Asia/Tokyo'",
    'extra_float_digits = 0',
    'intervalstyle = sql_standard',
  ]
  for (const habit of habits) await rowsOf(source, `set ${habit}`)
  const bytes = await backUp(source)

  const target = await blank(to)
  expect(await restore(target, bytes, [FIRST])).toEqual({ tables: 2, rows: 455, leftOut: [] })
  expect(await contentsOf(target)).toEqual(before)
  expect(await rowsOf(target, 'insert into hens default values returning id::text')).toEqual([
    { id: '9007199254740995' },
  ])
})

test.each(PAIRS)("from %s to %s, the game's own tables come back exactly", async (from, to) => {
  const source = await blank(from)
  await restore(source, readFileSync(FIXTURE))
  const [before, bytes] = [await contentsOf(source), await backUp(source)]
  // As a server that was started, and never played on, leaves it.
  const target = await migrated(await blank(to), MIGRATIONS)
  await restore(target, bytes)
  expect(await contentsOf(target)).toEqual(before)
})

test('an older backup is taken through the later migrations, and a newer one is refused', async () => {
  const older = await backUp(await migrated(await blank(), [FIRST], "insert into eggs values ('laid')"))
  const target = await migrated(await blank(), [FIRST, SECOND], 'delete from eggs')
  await restore(target, older, [FIRST, SECOND])
  expect(await rowsOf(target, 'select name from eggs order by 1')).toEqual([{ name: 'LAID' }, { name: 'SEEDED' }])

  const newer = await backUp(target)
  await expect(restore(await blank(), newer, [FIRST])).rejects.toThrow('from a newer Tanabata')
})

test.each([
  ['rows', [FIRST], [], 'the table eggs has rows'],
  ["another program's table", [], ['create table notes (a int)'], 'it has the table notes'],
  ['a table beside its own', [FIRST], ['delete from eggs', 'create table notes (a int)'], 'it has the table notes'],
])('a database with %s is refused, and left as it was', async (_, migrations, statements, cause) => {
  const bytes = await backUp(await migrated(await blank(), [FIRST]))
  const target = await migrated(await blank(), migrations, ...statements, 'create sequence mark')
  const before = [await tablesOf(target), await contentsOf(target)]
  await expect(restore(target, bytes, [FIRST])).rejects.toThrow(`not empty (${cause})`)
  expect([await tablesOf(target), await contentsOf(target)]).toEqual(before)
})

test("someone else's table in a backup is named and left out, and a database without the game's is not backed up", async () => {
  const bytes = await backUp(await migrated(await blank(), [FIRST], 'create table notes as select 1 as a'))
  expect(await restore(await blank(), bytes, [FIRST])).toEqual({ tables: 2, rows: 1, leftOut: ['notes'] })
  await expect(writeBackup(await blank(), new Writable())).rejects.toThrow('holds no Tanabata data')
})

test('a first line that has lost a migration is refused, rather than that table left out', async () => {
  const text = gunzipSync(readFileSync(FIXTURE))
    .toString()
    .replace(/,\d+\]/, ']')
  const target = await blank()
  await expect(restore(target, Buffer.from(text))).rejects.toThrow(/damaged.*migration of the table daily_entries/)
  expect(await tablesOf(target)).toEqual([])
})

const HEADER = '{"format":"tanabata-backup","version":1,"madeAt":"2026-07-07T00:00:00.000Z","migrations":[1]}'
const LINES = [
  HEADER,
  '{"table":"eggs","columns":["id","hen"]}',
  '["a",null]',
  '{"table":"hens","columns":["id"]}',
  '{"rows":1,"sequences":[]}',
  '',
]
const TEXT = LINES.join('\n')
const PACKED = gzipSync(TEXT)
const edited = (from: string, to: string) => Buffer.from(TEXT.replace(from, to))

test.each(ENCODINGS)('a backup that was unpacked, and saved with CRLF in %s, restores', async (_, encode) => {
  const bytes = encode(LINES.join('\r\n'))
  expect(await restore(await blank(), bytes, [FIRST])).toMatchObject({ rows: 1 })
})

test.each([
  ['nothing', Buffer.alloc(0), 'is empty'],
  ['a save', readFileSync('tests/fixtures/save-v1.json'), 'not a Tanabata backup'],
  ['another archive', gzipSync('PGDMP'), 'not a Tanabata backup'],
  ['a later format', edited('"version":1', '"version":2'), 'from a newer Tanabata'],
  ['half an archive', PACKED.subarray(0, 60), 'cut short'],
  ['an archive without its last byte', PACKED.subarray(0, -1), 'cut short'],
  ['a wrong checksum', Buffer.concat([PACKED.subarray(0, -8), Buffer.alloc(8)]), 'is damaged'],
  ['no last line', edited(LINES[4], ''), 'cut short'],
  ['half a line', Buffer.from(TEXT.slice(0, -9)), 'cut short'],
  ['a row missing', edited('["a",null]\n', ''), 'damaged at line 4'],
  ['a short row', edited('"a",null', '"a"'), 'damaged at line 3'],
  ['a second backup after the first', Buffer.from(TEXT + TEXT), 'damaged at line 6'],
  ['an unknown column', edited('"hen"', '"hen); drop table hens"'), 'has no column'],
  ['a row whose parent is missing', edited('null]', '"7"]'), 'damaged in the table eggs: insert or update'],
  ['a word for a number', edited('null]', '"seven"]'), 'damaged in the table eggs: invalid input syntax'],
  ['a table under another name', edited('"eggs"', '"eggz"'), 'the table eggs is missing'],
])('a file with %s is refused, and no table is left', async (_, bytes, cause) => {
  const target = await blank()
  await expect(restore(target, bytes, [FIRST])).rejects.toThrow(cause)
  expect(await tablesOf(target)).toEqual([])
})

test.skipIf(!POSTGRES_URL)('what is written while a backup is made is not in it', async () => {
  const url = await newDatabase('snapshot')
  const [reader, writer] = [await postgresAsItIs(url).open(), await postgresAsItIs(url).open()]
  await migrated(writer.db, [FIRST])
  // The backup has taken its snapshot, and waits here before it reads the second table.
  for (const statement of ['begin', 'lock table hens']) await rowsOf(writer.db, statement)
  const backingUp = backUp(reader.db)
  const waits = "select 1 from pg_locks where not granted and relation = 'hens'::regclass"
  await expect.poll(() => rowsOf(writer.db, waits), { timeout: 30_000 }).toHaveLength(1)
  const laying = ["insert into eggs values ('late')", "insert into hens (egg) values ('late')", 'commit']
  for (const statement of laying) await rowsOf(writer.db, statement)

  const text = gunzipSync(await backingUp).toString()
  await Promise.all([reader.close(), writer.close()])
  expect(text).toContain('seeded')
  expect(text).not.toContain('late')
})
