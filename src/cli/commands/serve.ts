import { Option, type Command } from 'commander'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { version } from '../../../package.json'
import { CLOCKS } from '../../content/online'
import { passwordsIn, redacted } from '../../server/environment/redacted'
import { NAMES, readVariables, type Variables } from '../../server/environment/variables'
import type { GameServer } from '../../server/gameServer'
import { causeOf, type Log } from '../../server/log'
import { dataOption, faultsOfData, nameOfData, storageToServe } from '../dataPlace'
import { EXIT, Exit, failTo, failWith, Failure } from '../failure'
import type { Host } from '../host'
import { wholeNumberFrom } from '../options'
import { serveUntilStopped } from '../serveUntilStopped'

const DEFAULT_PORT = 5173
const HIGHEST_PORT = 65_535
const BUILD_SECONDS = { least: 5, most: 3600 }

interface Flags {
  port: number
  host: string
  data?: string
  buildTime: number
  rated?: boolean
}

type ServeOptions = Flags & { variables: Variables }

function checked(flags: Flags, { environment, clientFolder }: Host): ServeOptions {
  const { variables, faults } = readVariables(environment)
  const options = { ...flags, variables: { ...variables, RATED: flags.rated ?? variables.RATED } }
  faults.push(...faultsOfData(options))
  // Node would take an empty address to mean every network.
  if (flags.host.trim() === '') faults.push('--host is empty; give an address, such as 127.0.0.1')
  failWith(faults)
  if (!existsSync(join(clientFolder, 'index.html'))) {
    throw new Failure(`the game is not built: ${clientFolder} has no index.html. Run "npm run build".`)
  }
  return options
}

// The imports are late, as no other command should wait for the server's libraries to load.

async function logOf({ variables }: ServeOptions, host: Host): Promise<Log> {
  const { pinoLog } = await import('../../server/pinoLog')
  const { LOG_LEVEL: level = 'info', LOG_FORMAT: format = host.atTerminal ? 'text' : 'json' } = variables
  return pinoLog({ level, format, passwords: passwordsIn(variables), write: host.note })
}

async function listen(options: ServeOptions, host: Host, log: Log): Promise<GameServer> {
  const { port, host: address, buildTime, variables } = options
  const { gameServer } = await import('../../server/gameServer')
  const { serverOptionsOf } = await import('../../server/environment/serverOptions')
  const storage = await storageToServe(options, host, log)
  const { cluster, settings: chosen } = serverOptionsOf(variables)
  const settings = { ...chosen, clocks: { ...CLOCKS, build: buildTime * 1000 } }
  return gameServer({ port, host: address, clientFolder: host.clientFolder, storage, log, settings, cluster }).catch(
    failTo(`listen on ${address} port ${port}`),
  )
}

async function resume(server: GameServer, options: ServeOptions, log: Log): Promise<void> {
  const { data, variables } = options
  try {
    await server.resume()
    log(`The server is ready at ${server.origin}/, with ${nameOfData(options)}.`, { level: 'debug', version })
  } catch (error) {
    const what = variables.REDIS_URL ? 'DATABASE_URL or REDIS_URL' : nameOfData(options)
    const problem = `cannot open ${what}: ${redacted(causeOf(error), passwordsIn(variables))}`
    // Whoever names a folder or a database needs it. Anyone else may have come for the solo game.
    if (data ?? variables.DATABASE_URL) throw new Failure(problem)
    log(`Only the solo game works for now: ${problem}`)
  }
}

async function serve(options: ServeOptions, host: Host): Promise<void> {
  const log = await logOf(options, host)
  // Colyseus prints a client's broken frame to the console, where it would be no line of the log.
  host.overhear(log)
  const server = await listen(options, host, log)
  // Whoever reads the greeting may send a signal at once, so that is listened for first.
  const stopped = serveUntilStopped(server, resume(server, options, log), host, log)
  host.print(`Tanabata is at ${server.origin}/`)
  for (const origin of server.origins) host.print(`Friends on your network can join at ${origin}/`)
  const code = await stopped
  if (code !== EXIT.ok) throw new Exit(code)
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
    .addOption(dataOption())
    .option(
      '--build-time <seconds>',
      'how long a round of an online match lasts',
      wholeNumberFrom(BUILD_SECONDS.least, BUILD_SECONDS.most),
      CLOCKS.build / 1000,
    )
    .option('--rated', 'allow rated matches, as RATED=on does')
    .addHelpText('after', `\nVariables, explained in docs/hosting.md:\n  ${NAMES.join('\n  ')}`)
    // As the default command, it is also handed any mistyped one.
    .allowExcessArguments()
    .action((flags: Flags, { args: [unknown] }: Command) => {
      if (unknown === undefined) return serve(checked(flags, host), host)
      const available = program.commands.map((command) => command.name())
      throw new Failure(`unknown command '${unknown}'. Available: ${available.join(', ')}.`)
    })
}
