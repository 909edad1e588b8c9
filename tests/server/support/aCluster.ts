import { drizzle } from 'drizzle-orm/node-postgres'
import pg from 'pg'
import { expect, vi } from 'vitest'
import { BotClient } from '../../../bench/online/BotClient'
import type { Environment } from '../../../src/server/environment/variables'
import { buildCommand, serverProcessWith } from './command'
import { rowsOf } from './database'

export const eventually = <T>(attempt: () => T | Promise<T>) => vi.waitFor(attempt, { timeout: 50_000, interval: 100 })

/** Starts real processes of the built command on one database and one Redis. */
export async function aCluster(DATABASE_URL: string, REDIS_URL: string) {
  const command = await buildCommand(['zod', 'drizzle-orm', 'commander'])

  async function start(variables: Environment = {}, ...args: string[]) {
    const all = { DATABASE_URL, REDIS_URL, ...variables }
    const process = await serverProcessWith(all, command, '--build-time', '3600', ...args)
    await eventually(async () => expect((await fetch(`${process.origin}/readyz`)).status).toBe(200))
    const rooms = async () =>
      Number(/^tanabata_rooms (\d+)/m.exec(await (await fetch(`${process.origin}/metrics`)).text())?.[1])
    return { ...process, host: new URL(process.origin).host, rooms }
  }

  async function rows<Row = Record<string, unknown>>(query: string) {
    const client = new pg.Client(DATABASE_URL)
    await client.connect()
    return rowsOf<Row>(drizzle({ client }), query).finally(() => client.end())
  }

  return { start, rows }
}

/** Where a client's socket leads. */
export const socketOf = ({ room }: BotClient) =>
  new URL((room.connection.transport as unknown as { ws: WebSocket }).ws.url)

export const rejoin = ({ origin }: { origin: string }, { view, guest }: BotClient) =>
  BotClient.join(origin, view.table.id, guest)
