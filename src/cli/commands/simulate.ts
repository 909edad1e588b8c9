import type { Command } from 'commander'
import { writeFile } from 'node:fs/promises'
import { playRun } from '../../bot/playRun'
import { randomBot } from '../../bot/randomBot'
import type { Mode } from '../../content/round'
import { WINNING_WAVE } from '../../content/waves'
import { toJson } from '../../save/json'
import { MAX_SEED_LENGTH } from '../../save/limits'
import { encodeReplay } from '../../save/replayFile'
import { failTo, Failure } from '../failure'
import type { Host } from '../host'
import { choiceOption, jsonOption, seedOption, wholeNumberFrom, worldOption } from '../options'
import { reportOfRun, runsTable, type RunReport } from '../runReport'

const BOTS = { random: randomBot }
const MOST_WAVES = 200
const MOST_RUNS = 10_000

interface SimulateOptions {
  seed: string
  mode: Mode
  bot: keyof typeof BOTS
  waves: number
  runs: number
  json?: true
  saveReplay?: string
}

function checkReplayable({ runs, seed }: SimulateOptions): void {
  if (runs > 1) throw new Failure("--save-replay holds one run: drop --runs and give that run's seed")
  if (seed.length > MAX_SEED_LENGTH) {
    throw new Failure(`--save-replay needs a seed of ${MAX_SEED_LENGTH} characters at most`)
  }
}

async function simulateRun(seed: string, { mode, bot, waves, saveReplay }: SimulateOptions): Promise<RunReport> {
  const { run, recording } = playRun({ mode, seed }, BOTS[bot], waves)
  if (saveReplay !== undefined) {
    const replay = encodeReplay({ settings: run.settings, recording })
    await writeFile(saveReplay, `${replay}\n`).catch(failTo(`write ${saveReplay}`))
  }
  return reportOfRun(run, recording.waves)
}

async function simulate(options: SimulateOptions, host: Host): Promise<void> {
  const { seed, runs, json, saveReplay } = options
  if (saveReplay !== undefined) checkReplayable(options)

  const reports: RunReport[] = []
  for (let number = 1; number <= runs; number++) {
    const report = await simulateRun(runs === 1 ? seed : `${seed}-${number}`, options)
    reports.push(report)
    if (runs > 1) host.note(`Run ${number} of ${runs}: ${report.outcome}`)
  }
  host.print(json ? toJson({ runs: reports }) : runsTable(reports))
}

export function addSimulate(program: Command, host: Host): void {
  program
    .command('simulate')
    .description('let a bot play whole runs')
    .addOption(seedOption())
    .addOption(choiceOption('--mode <id>', 'the rules to play by', ['classic'] satisfies Mode[]))
    .addOption(worldOption())
    .addOption(choiceOption('--bot <id>', 'who plays', Object.keys(BOTS)))
    .option('--waves <number>', 'stop after this many waves', wholeNumberFrom(1, MOST_WAVES), WINNING_WAVE)
    .option('--runs <number>', 'how many runs; of several, run k has the seed SEED-k', wholeNumberFrom(1, MOST_RUNS), 1)
    .addOption(jsonOption())
    .option('--save-replay <file>', "write the run's replay to a file")
    .action((options: SimulateOptions) => simulate(options, host))
}
