import { fork } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Option, program } from 'commander'
import { WORLDS, type World } from '../../src/content/worlds'
import { count } from './count'
import { report } from './report'
import { PLAYERS, type Job, type PlayerId, type Trial } from './trial'

const { seed, runs, players, world } = program
  .name('npm run balance --')
  .description('Lets the bots play campaigns, and prints how they fared.')
  .option('--seed <text>', 'run k has the seed TEXT-k; tune on another than the default', 'balance')
  .option('--runs <number>', 'for each player', count, 100)
  .addOption(new Option('--players <ids...>').choices(Object.keys(PLAYERS)).default(Object.keys(PLAYERS)))
  .addOption(new Option('--world <id>').choices(WORLDS).default('meadow'))
  .parse()
  .opts<{ seed: string; runs: number; players: PlayerId[]; world: World }>()

const jobs = players.flatMap((player) =>
  Array.from({ length: runs }, (_, index): Job => ({ player, world, seed: `${seed}-${index + 1}` })),
)
const trials: Trial[] = []
const queue = jobs.values()

async function work(): Promise<void> {
  const worker = fork(new URL('worker.ts', import.meta.url))
  worker.on('exit', (code) => code && process.exit(code))
  for (const job of queue) {
    worker.send(job)
    const [trial] = (await once(worker, 'message')) as [Trial]
    if (trials.push(trial) % 10 === 0) console.error(`${trials.length} of ${jobs.length} runs`)
  }
  worker.disconnect()
}

await Promise.all(Array.from({ length: availableParallelism() }, work))
console.log(report(trials, players))
