import * as z from 'zod/mini'
import { parseJson, pathText, toJson } from './json'
import { MIGRATIONS, type Migration } from './migrations/migrations'
import { damagedAt, FILE_KINDS, mostBytesOf, type FileKind, type Unreadable } from './problem'

const FORMATS = {
  save: 'tanabata-save',
  replay: 'tanabata-replay',
  profile: 'tanabata-profile',
  sand: 'tanabata-sand',
  match: 'tanabata-match',
} as const

const envelopeSchema = z.looseObject({ format: z.enum(FORMATS), version: z.optional(z.unknown()) })
const versionSchema = z.int().check(z.gte(1))

const latestVersion = (migrations: readonly Migration[]): number => migrations.length + 1

/** A file's text: its contents, headed by the format's name and version. */
export const seal = (kind: FileKind, contents: object, write = toJson): string =>
  write({ format: FORMATS[kind], version: latestVersion(MIGRATIONS[kind]), ...contents })

function migrate(file: object, migrations: readonly Migration[]): object | undefined {
  try {
    return migrations.reduce((older, migration) => migration(older), file)
  } catch {
    return undefined
  }
}

/** A file's contents, brought up to the latest version and checked for shape. */
export function unseal<Contents>(
  kind: FileKind,
  schema: z.ZodMiniType<Contents>,
  text: string,
  migrations = MIGRATIONS[kind],
): { contents: Contents } | Unreadable {
  const json = parseJson(text, mostBytesOf(kind))
  if ('problem' in json) return json

  const file = envelopeSchema.safeParse(json.data).data
  const found = FILE_KINDS.find((other) => FORMATS[other] === file?.format)
  if (!file || !found) return { problem: { code: 'foreign' } }
  if (found !== kind) return { problem: { code: 'wrongKind', found } }

  const version = versionSchema.safeParse(file.version).data
  if (!version) return damagedAt('version')
  if (version > latestVersion(migrations)) return { problem: { code: 'newer', version } }
  const latest = migrate(file, migrations.slice(version - 1))
  if (!latest) return damagedAt('version')

  const { data, error } = schema.safeParse(latest)
  return error ? damagedAt(pathText(error.issues[0]?.path ?? [])) : { contents: data }
}

/** Reads a text back before it is handed out, so that a bug never overwrites a good file with a useless one. */
export function verified(text: string, decode: (text: string) => object | Unreadable<unknown>): string {
  const decoded = decode(text)
  if ('problem' in decoded) throw new Error(`The file would be unreadable: ${toJson(decoded.problem)}`)
  return text
}
