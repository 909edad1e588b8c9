import { setTimeout as sleep } from 'node:timers/promises'
import type { GameServer } from '../server/gameServer'
import { causeOf, traceOf, type Log } from '../server/log'
import { EXIT } from './failure'
import type { Host } from './host'

/** In milliseconds. Docker kills a container 10 seconds after asking it to stop. */
const LONGEST_STOP = 8000

/** False if it failed or ran out of time. Whatever players were told was stored before, so that loses nothing of it. */
export async function stopWithin(server: Pick<GameServer, 'stop'>, log: Log, limit = LONGEST_STOP): Promise<boolean> {
  const trouble = await Promise.race([
    server.stop().then(() => undefined, causeOf),
    sleep(limit, `it took over ${limit / 1000} s`, { ref: false }),
  ])
  if (trouble === undefined) log('The server has stopped.', { level: 'debug' })
  else log(`The server did not stop cleanly: ${trouble}. Its matches will resume.`, { level: 'error' })
  return trouble === undefined
}

/** Serves until the user asks to stop, an error goes unhandled, or `starting` fails. Gives the exit code. */
export async function serveUntilStopped(
  server: GameServer,
  starting: Promise<void>,
  host: Host,
  log: Log,
): Promise<number> {
  const asked = host.interrupted().then(() => {
    log('The server is stopping.', { level: 'debug' })
    return EXIT.ok
  })
  // Node's own report would print a failed query's parameters.
  const crashed = host.crashed().then((error) => {
    log(`The server is stopping after an error: ${traceOf(error)}`, { level: 'error' })
    return EXIT.unclean
  })
  const ending = Promise.race([asked, crashed])
  const stop = (): Promise<boolean> => stopWithin(server, log).finally(host.leaveSoon)

  const code = await Promise.race([ending, starting.then(() => ending)]).catch(async (failure: unknown) => {
    await stop()
    throw failure
  })
  return (await stop()) ? code : EXIT.unclean
}
