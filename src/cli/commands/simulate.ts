import type { Command } from 'commander'
import { writeFile } from 'node:fs/promises'
import { DIFFICULTIES, MODE_SPECS, type Difficulty, type Mode } from '../../content/modes'
import type { World } from '../../content/worlds'
import { inWorld } from '../../rules/map/terrain'
import { toJson } from '../../save/json'
import { MAX_SEED_LENGTH } from '../../save/limits'
import { encodeReplay } from '../../save/replayFile'
import { failTo, Failure } from '../failure'
import type { Host } from '../host'
import { choiceOption, jsonOption, seedOption, wholeNumberFrom, worldOption } from '../options'
import { runsTable, type RunReport } from '../runReport'
import { BOTS, simulate, type Simulation } from '../simulation'
import { inWorkers } from '../workerPool'

const MOST_WAVES = MODE_SPECS.campaign.lastWave
const MOST_RUNS = 10_000
const WAVES_BETWEEN_NOTES = 10

interface SimulateOptions {
  seed: string
  mode: Mode
  world: World
  difficulty: Difficulty
  bot: Simulation['bot']
  waves?: number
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

function simulationOf({ mode, world, difficulty, bot, waves }: SimulateOptions, seed: string): Simulation {
  const { campaign, winningWave } = MODE_SPECS[mode]
  // Otherwise one and the same Classic run would have three hashes.
  const settings = { mode, seed, difficulty: campaign ? difficulty : 'normal', ...inWorld(world) }
  return { settings, bot, waves: waves ?? winningWave }
}

async function playOne(options: SimulateOptions, host: Host): Promise<RunReport> {
  const simulation = simulationOf(options, options.seed)
  const { report, recording } = simulate(simulation, (wave) => {
    const cleared = wave - 1
    if (cleared > 0 && cleared % WAVES_BETWEEN_NOTES === 0) host.note(`Cleared ${cleared} of ${simulation.waves} waves`)
  })
  const file = options.saveReplay
  if (file !== undefined) {
    const replay = encodeReplay({ settings: simulation.settings, recording })
    await writeFile(file, `${replay}\n`).catch(failTo(`write ${file}`))
  }
  return report
}

async function playSeveral(options: SimulateOptions, { workers, note }: Host): Promise<RunReport[]> {
  const { seed, runs } = options
  const simulations = Array.from({ length: runs }, (_, index) => simulationOf(options, `${seed}-${index + 1}`))
  let left = runs
  const onDone = ({ outcome }: RunReport, simulation: Simulation): void =>
    note(`Run ${simulations.indexOf(simulation) + 1} of ${runs}: ${outcome}; ${--left} to go`)

  if (workers.cores > 1) return inWorkers(workers, simulations, onDone)
  return simulations.map((simulation) => {
    const { report } = simulate(simulation)
    onDone(report, simulation)
    return report
  })
}

async function play(options: SimulateOptions, host: Host): Promise<void> {
  const { mode, difficulty, runs, json, saveReplay } = options
  if (saveReplay !== undefined) checkReplayable(options)
  if (difficulty !== 'normal' && !MODE_SPECS[mode].campaign) host.note('--difficulty counts only with --mode campaign')

  const reports = runs === 1 ? [await playOne(options, host)] : await playSeveral(options, host)
  host.print(json ? toJson({ runs: reports }) : runsTable(reports))
}

export function addSimulate(program: Command, host: Host): void {
  program
    .command('simulate')
    .description('let a bot play whole runs')
    .addOption(seedOption())
    .addOption(choiceOption('--mode <id>', 'the rules to play by', ['classic', 'campaign'] satisfies Mode[]))
    .addOption(worldOption())
    .addOption(choiceOption('--bot <id>', 'who plays', Object.keys(BOTS)))
    .addOption(choiceOption('--difficulty <id>', "the campaign's difficulty", DIFFICULTIES).default('normal'))
    .option(
      '--waves <number>',
      "stop after this many waves (default: the mode's winning wave)",
      wholeNumberFrom(1, MOST_WAVES),
    )
    .option('--runs <number>', 'how many runs; of several, run k has the seed SEED-k', wholeNumberFrom(1, MOST_RUNS), 1)
    .addOption(jsonOption())
    .option('--save-replay <file>', "write the run's replay to a file")
    .action((options: SimulateOptions) => play(options, host))
}
