import type { MessagePort } from 'node:worker_threads'
import type { Bot } from '../bot/bot'
import { plannerBot } from '../bot/planner/planner'
import { playRun } from '../bot/playRun'
import { randomBot } from '../bot/randomBot'
import type { Recording } from '../rules/recording'
import type { RunSettings } from '../rules/run'
import { reportOfRun, type RunReport } from './runReport'

export const BOTS = { random: randomBot, planner: plannerBot() }

/** One run for a bot to play. Plain data, so that it can be sent to another thread. */
export interface Simulation {
  settings: RunSettings
  bot: keyof typeof BOTS
  waves: number
}

/** `onWave` hears of each wave as its round opens. */
export function simulate(
  { settings, bot, waves }: Simulation,
  onWave?: (wave: number) => void,
): { report: RunReport; recording: Recording } {
  let wave = 0
  const watched: Bot = (run, random) => {
    if (run.phase.wave > wave) onWave?.(run.phase.wave)
    wave = run.phase.wave
    return BOTS[bot](run, random)
  }
  const { run, recording } = playRun(settings, watched, waves)
  return { report: reportOfRun(run, recording.waves), recording }
}

/** A worker thread's whole job: answers each simulation with its report. */
export function serveSimulations(port: MessagePort): void {
  port.on('message', (simulation: Simulation) => port.postMessage(simulate(simulation).report))
}
