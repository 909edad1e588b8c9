import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import type { Host } from '../../src/cli/host'
import { runCli } from '../../src/cli/runCli'

/** A folder with these files, which lasts until the end of the test. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'tanabata-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return folder
}

export const fileWith = (text: string): string => join(folderWith({ 'file.json': text }), 'file.json')

export const never = () => new Promise<never>(() => undefined)

/** Runs the command in this process. */
export async function tanabata(args: string[], host: Partial<Host> = {}) {
  const out: string[] = []
  const err: string[] = []
  const code = await runCli(args, {
    print: (text) => out.push(text),
    note: (text) => err.push(text),
    environment: {},
    atTerminal: false,
    clientFolder: join(tmpdir(), 'tanabata-never-built'),
    migrationsFolder: 'migrations',
    startDatabaseThread: () => expect.unreachable('Only online play needs a database'),
    workers: { cores: 1, start: () => expect.unreachable('One core needs no threads') },
    interrupted: () => Promise.resolve(),
    crashed: never,
    overhear: () => undefined,
    leaveSoon: () => undefined,
    ...host,
  })
  return { code, out: out.join('\n'), err: err.join('\n') }
}

export async function jsonOf(args: string[]) {
  const { code, out, err } = await tanabata(args)
  expect(code, err).toBe(0)
  return JSON.parse(out)
}

/** The one line with which the command refuses bad input. */
export async function refusalOf(args: string[], host: Partial<Host> = {}): Promise<string> {
  const { code, out, err } = await tanabata(args, host)
  expect({ code, out }).toEqual({ code: 2, out: '' })
  expect(err).toMatch(/^tanabata: .+$/)
  return err
}
