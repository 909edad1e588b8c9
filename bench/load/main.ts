import { Option, program } from 'commander'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { MATCH_SPEEDS, type MatchSpeed } from '../../src/content/online'
import { required } from '../../src/lib/required'
import { causeOf } from '../../src/server/log'
import { count } from '../balance/count'
import { print } from '../finding'
import { aGuest, createMatch } from '../online/BotClient'
import { setCoreAside } from './cores'
import { Crowd } from './Crowd'
import { LightClient } from './LightClient'
import { measure, readAtRest, type Figures } from './measure'
import { findingOf, report } from './report'
import { scratch } from './scratch'
import { serverProcess, type Launch, type ServerProcess } from './serverProcess'

const GROWTH = 10
/** PGlite takes this long to compile its code and give the memory back. */
const SETTLE_SECONDS = 15
/** For the starts, on top of the time that is asked for. */
const SPARE_SECONDS = 120

const options = program
  .name('npm run load --')
  .description('Lets bots play four-player matches on a server of its own, first N and then 10 N of them.')
  .option('--matches <number>', 'N', count, 20)
  .option('--ramp <seconds>', 'the time over which the matches of each stage start', count, 60)
  .option('--seconds <number>', 'how long each stage is then measured', count, 120)
  .option('--think <seconds>', "a player's mean pause before a move", count, 2)
  .addOption(new Option('--speed <number>', 'of battles').choices(MATCH_SPEEDS.map(String)).default('1'))
  .option('--command <file>', 'the built command', 'dist/cli/main.js')
  .option('--profile <folder>', "write the server's CPU profiles there")
  .addHelpText('after', '\nWith DATABASE_URL it uses that PostgreSQL, in a database that it makes and drops.')
  .parse()
  .opts<
    { matches: number; ramp: number; seconds: number; think: number; speed: string } & Pick<
      Launch,
      'command' | 'profile'
    >
  >()

/** Opens a lobby and closes it, so that the database is open. */
async function wake({ origin }: ServerProcess): Promise<void> {
  const guest = aGuest('Player')
  const client = await LightClient.join(origin, await createMatch(origin, { ...guest, mode: 'coop', speed: 1 }), guest)
  await client.ask({ type: 'close' }).finally(() => client.leave())
}

async function runStages(server: ServerProcess): Promise<Figures[]> {
  const { ramp, seconds, think } = options
  await wake(server)
  await sleep(SETTLE_SECONDS * 1000)
  const idle = await readAtRest(server)
  const crowd = new Crowd(server.origin, { think, speed: Number(options.speed) as MatchSpeed })
  const stages: Figures[] = []
  for (const matches of [options.matches, GROWTH * options.matches]) {
    console.error(`Growing to ${matches} matches for ${ramp} s, then measuring for ${seconds} s`)
    await crowd.growTo(matches, ramp)
    stages.push(await measure(server, crowd, { matches, seconds, idle }))
  }
  crowd.stop()
  return stages
}

const limit = 2 * (options.ramp + options.seconds) + SPARE_SECONDS
const cutShort = Promise.race([
  sleep(limit * 1000, `it took over ${limit} s`),
  new Promise<string>((resolve) =>
    ['SIGINT', 'SIGTERM'].map((name) => process.on(name, () => resolve('it was stopped'))),
  ),
])

async function withServer<T>(launch: Launch, work: (server: ServerProcess) => Promise<T>): Promise<T> {
  const server = await serverProcess(launch)
  return Promise.race([work(server), cutShort.then((why) => Promise.reject(new Error(why)))]).finally(server.stop)
}

async function main(): Promise<void> {
  const [{ model } = { model: 'an unknown CPU' }] = cpus()
  const storage = await scratch(process.env.DATABASE_URL)
  try {
    // The rooms of finished matches stay open for a while.
    const launch = { command: options.command, storage, mostMatches: 2 * GROWTH * options.matches }
    // Making a database takes far more memory than running one, so another process does that.
    await withServer(launch, wake)
    const core = setCoreAside()
    const stages = await withServer({ ...launch, core, profile: options.profile }, runStages)
    const cores = core === undefined ? 'not held to one core' : 'held to one core'
    console.log(`Node ${process.version} on ${model}, with ${storage.name}; the server is ${cores}\n${report(stages)}`)
    print(findingOf(required(stages.at(-1))))
  } finally {
    await storage.remove()
  }
}

await main().catch((error: unknown) => {
  console.error(`The load test failed: ${causeOf(error)}`)
  process.exitCode = 1
})
// Players may still be in the middle of a pause.
process.exit()
