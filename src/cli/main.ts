import { availableParallelism } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { format } from 'node:util'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { runCli } from './runCli'
import { serveSimulations } from './simulation'

const DATABASE_THREAD = 'database'
const LEAVE_MS = 500

function overhear(take: (text: string) => void): void {
  for (const method of ['debug', 'log', 'info', 'warn', 'error'] as const) {
    console[method] = (...parts: unknown[]) => take(format(...parts))
  }
}

async function main(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may stop listening, which is no fault.
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error
    })
  }

  const thisFile = fileURLToPath(import.meta.url)
  process.exitCode = await runCli(process.argv.slice(2), {
    print: (text) => process.stdout.write(`${text}\n`),
    note: (text) => process.stderr.write(`${text}\n`),
    environment: process.env,
    atTerminal: process.stderr.isTTY,
    clientFolder: join(dirname(thisFile), '..', 'client'),
    migrationsFolder: join(dirname(thisFile), '..', '..', 'migrations'),
    startDatabaseThread: () => new Worker(thisFile, { workerData: DATABASE_THREAD }),
    workers: { cores: availableParallelism(), start: () => new Worker(thisFile) },
    // The listeners stay, since npm passes a Ctrl+C on a second time, which must not cut the shutdown short.
    interrupted: () => new Promise((resolve) => process.on('SIGINT', () => resolve()).on('SIGTERM', () => resolve())),
    crashed: () => new Promise((resolve) => process.on('uncaughtException', resolve)),
    overhear,
    leaveSoon: () => void setTimeout(() => process.exit(), LEAVE_MS).unref(),
  })
}

/** The command's worker threads run this file too. */
async function start(): Promise<void> {
  if (!parentPort) return main()
  if (workerData !== DATABASE_THREAD) return serveSimulations(parentPort)
  const { serveDatabase } = await import('../server/storage/databaseThread')
  serveDatabase(parentPort)
}

// Not awaited: a part that is loaded on demand may import from this file, and would wait for it for ever.
void start()
