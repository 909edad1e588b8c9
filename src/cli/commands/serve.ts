import { Option, type Command } from 'commander'
import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { CLOCKS } from '../../content/online'
import type { GameServer } from '../../server/gameServer'
import { causeOf } from '../../server/log'
import { failTo, Failure } from '../failure'
import type { Host } from '../host'
import { wholeNumberFrom } from '../options'

const DEFAULT_PORT = 5173
const HIGHEST_PORT = 65_535
const DEFAULT_DATA = 'tanabata-data'
const BUILD_SECONDS = { least: 5, most: 3600 }

interface ServeOptions {
  port: number
  host: string
  data?: string
  buildTime: number
}

function check({ host: address, data = DEFAULT_DATA }: ServeOptions, { clientFolder }: Host): void {
  // Node would take an empty address to mean every network.
  if (address.trim() === '') throw new Failure('--host is empty; give an address, such as 127.0.0.1')
  if (data.trim() === '') throw new Failure(`--data is empty; give a folder, such as ${DEFAULT_DATA}`)
  if (existsSync(data) && !statSync(data).isDirectory()) throw new Failure(`cannot keep data in ${data}: it is a file`)
  if (!existsSync(join(clientFolder, 'index.html'))) {
    throw new Failure(`the game is not built: ${clientFolder} has no index.html. Run "npm run build".`)
  }
}

async function listen(options: ServeOptions, host: Host): Promise<GameServer> {
  const { port, host: address, data = DEFAULT_DATA, buildTime } = options
  const { clientFolder, migrationsFolder, startDatabaseThread, note: log } = host
  // No other command should wait for the server's libraries to load.
  const { gameServer } = await import('../../server/gameServer')
  const { embeddedStorage } = await import('../../server/storage/embeddedStorage')
  const storage = embeddedStorage({ folder: data, migrationsFolder, startThread: startDatabaseThread, log })
  const settings = { clocks: { ...CLOCKS, build: buildTime * 1000 } }
  return gameServer({ port, host: address, clientFolder, storage, log, settings }).catch(
    failTo(`listen on ${address} port ${port}`),
  )
}

async function serve(options: ServeOptions, host: Host): Promise<void> {
  check(options, host)
  const server = await listen(options, host)
  const interrupted = host.interrupted()
  host.print(`Tanabata is at ${server.origin}/`)
  for (const origin of server.origins) host.print(`Friends on your network can join at ${origin}/`)

  try {
    await server.resume().catch((error: unknown) => {
      const problem = `cannot open the data folder ${options.data ?? DEFAULT_DATA}: ${causeOf(error)}`
      // Whoever names a folder needs it. Anyone else may have come for the solo game.
      if (options.data !== undefined) throw new Failure(problem)
      host.note(`Only the solo game works for now: ${problem}`)
    })
    await interrupted
  } finally {
    await server.stop()
  }
}

export function addServe(program: Command, host: Host): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game and its online play (the default command)')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumberFrom(0, HIGHEST_PORT), DEFAULT_PORT)
    .addOption(
      new Option('--host [address]', 'the address to listen on; alone, it lets other devices in')
        .default('127.0.0.1')
        .preset('0.0.0.0'),
    )
    .option('--data <folder>', `where online matches are kept (default: "${DEFAULT_DATA}")`)
    .option(
      '--build-time <seconds>',
      'how long a round of an online match lasts',
      wholeNumberFrom(BUILD_SECONDS.least, BUILD_SECONDS.most),
      CLOCKS.build / 1000,
    )
    // As the default command, it is also handed any mistyped one.
    .allowExcessArguments()
    .action((options: ServeOptions, { args: [unknown] }: Command) => {
      if (unknown === undefined) return serve(options, host)
      const available = program.commands.map((command) => command.name())
      throw new Failure(`unknown command '${unknown}'. Available: ${available.join(', ')}.`)
    })
}
