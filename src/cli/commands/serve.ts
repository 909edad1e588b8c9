import type { Command } from 'commander'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { isIPv6, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { failTo, Failure } from '../failure'
import { gameServer } from '../gameServer'
import type { Host } from '../host'
import { wholeNumberFrom } from '../options'

const DEFAULT_PORT = 5173
const HIGHEST_PORT = 65_535

interface ServeOptions {
  port: number
  host: string
}

async function serve({ port, host: address }: ServeOptions, host: Host): Promise<void> {
  // Node would take an empty address to mean every network.
  if (address.trim() === '') throw new Failure('--host is empty; give an address, such as 127.0.0.1')
  if (!existsSync(join(host.clientFolder, 'index.html'))) {
    throw new Failure(`the game is not built: ${host.clientFolder} has no index.html. Run "npm run build".`)
  }

  const server = gameServer(host.clientFolder).listen(port, address)
  await once(server, 'listening').catch(failTo(`listen on ${address} port ${port}`))
  const interrupted = host.interrupted()
  const bound = server.address() as AddressInfo
  host.print(`Tanabata is at http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}/`)

  await interrupted
  server.close().closeAllConnections()
  await once(server, 'close')
}

export function addServe(program: Command, host: Host): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game (the default command)')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumberFrom(0, HIGHEST_PORT), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in', '127.0.0.1')
    // As the default command, it is also handed any mistyped one.
    .allowExcessArguments()
    .action((options: ServeOptions, { args: [unknown] }: Command) => {
      if (unknown === undefined) return serve(options, host)
      const available = program.commands.map((command) => command.name())
      throw new Failure(`unknown command '${unknown}'. Available: ${available.join(', ')}.`)
    })
}
