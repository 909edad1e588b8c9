import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'

/** Storage for one test, and how to tell a server of it. */
export interface Scratch {
  name: string
  flags: string[]
  variables: Record<string, string>
  remove: () => Promise<void>
}

async function scratchFolder(): Promise<Scratch> {
  const folder = await mkdtemp(join(tmpdir(), 'tanabata-load-'))
  return { name: 'PGlite', flags: ['--data', folder], variables: {}, remove: () => rm(folder, { recursive: true }) }
}

/** Beside the database that the URL names, which may hold real matches and is not touched. */
async function scratchDatabase(url: string): Promise<Scratch> {
  const database = `tanabata_load_${Date.now()}`
  async function run(statement: string): Promise<void> {
    const client = new pg.Client(url)
    await client.connect()
    await client.query(statement).finally(() => client.end())
  }
  await run(`create database ${database}`)
  const variables = { DATABASE_URL: Object.assign(new URL(url), { pathname: database }).href }
  return { name: 'PostgreSQL', flags: [], variables, remove: () => run(`drop database ${database} with (force)`) }
}

export const scratch = (url: string | undefined): Promise<Scratch> => (url ? scratchDatabase(url) : scratchFolder())
