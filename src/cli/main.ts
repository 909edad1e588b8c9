import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parentPort, Worker } from 'node:worker_threads'
import { runCli } from './runCli'
import { serveSimulations } from './simulation'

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
    clientFolder: join(dirname(thisFile), '..', 'client'),
    workers: { cores: availableParallelism(), start: () => new Worker(thisFile) },
    interrupted: async () => {
      await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
    },
  })
}

// The command is built into one file, which its worker threads run too.
if (parentPort) serveSimulations(parentPort)
else await main()
