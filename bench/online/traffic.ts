import { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import { ONLINE_MODES, type OnlineMode } from '../../src/content/online'
import { sum } from '../../src/lib/maths'
import { gameServer } from '../../src/server/gameServer'
import { startMatch } from './startMatch'

const WAVES = 5
/** The most that a WebSocket frame under 64 KB adds. */
const HEADER_BYTES = 4

/** One client against or beside three of the server's bots, at the speed that makes waves shortest. */
async function measure(origin: string, mode: OnlineMode): Promise<string> {
  const [client] = await startMatch(origin, { mode, players: 1, bots: 3, speed: 4 })
  const firstView = Math.max(...client.frames.map(({ length }) => length))
  let [bytes, seconds] = [0, 0]
  for (let wave = 1; wave <= WAVES; wave++) {
    await client.playTurn()
    await client.until(() => client.view.table.stage === 'wave')
    const [from, start] = [client.frames.length - 1, performance.now()]
    await client.until(() => client.view.table.stage !== 'wave')
    bytes += sum(client.frames.slice(from).map(({ length }) => length + HEADER_BYTES))
    seconds += (performance.now() - start) / 1000
  }
  return `${mode}: ${Math.round(bytes / seconds)} bytes a second over ${WAVES} waves; the first view is ${firstView} bytes`
}

const pglite = await PGlite.create()
const db = drizzle(pglite)
await migrate(db, { migrationsFolder: 'migrations' })
const storage = { exists: () => true, open: () => Promise.resolve({ db, close: () => pglite.close() }) }
const server = await gameServer({
  port: 0,
  host: '127.0.0.1',
  clientFolder: 'dist/client',
  storage,
  log: console.error,
})
for (const line of await Promise.all(ONLINE_MODES.map((mode) => measure(server.origin, mode)))) console.log(line)
await server.stop()
