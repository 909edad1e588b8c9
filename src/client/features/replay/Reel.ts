import { hashData } from '../../../lib/hash'
import { seededDraws, type DrawSource } from '../../../lib/random'
import { required } from '../../../lib/required'
import { apply } from '../../../rules/apply'
import { waveResult } from '../../../rules/battle/wave'
import type { Command, RunEvent } from '../../../rules/commands'
import { finishWave } from '../../../rules/finishWave'
import { newRun } from '../../../rules/newRun'
import { recordWave } from '../../../rules/recording'
import type { Replay } from '../../../rules/replay'
import type { Run } from '../../../rules/run'
import { BattleRunner } from '../battle/BattleRunner'

export type Ending = 'won' | 'lost' | 'unfinished' | 'differs' | 'refused'

export interface Frame {
  run: Run
  /** The index of the next command. */
  next: number
  /** The command that led here, if one did. */
  command?: Command
  runner?: BattleRunner
  ending?: Ending
}

/** A replay's place, moved on a step at a time and checked against its record. It knows nothing of time. */
export class Reel {
  frame: Frame
  private readonly draws: DrawSource
  /** The start of each round reached so far, from wave 1, so that no seek fights a wave twice. */
  private readonly roundStarts: Frame[]

  constructor(private readonly replay: Replay) {
    this.draws = seededDraws(replay.settings.seed)
    this.frame = { run: newRun(replay.settings, this.draws), next: 0 }
    this.roundStarts = [this.frame]
  }

  /** Goes to the start of a wave's round, or of the nearest known round before it. */
  jumpTowards(wave: number): void {
    this.frame = required(this.roundStarts[Math.min(wave, this.roundStarts.length) - 1], 'round')
  }

  /** Plays the next command, or takes in the result of the battle, which must be over. */
  step(): RunEvent[] {
    const { frame, events = [] } = this.frame.runner ? this.afterBattle(this.frame.runner) : this.afterCommand()
    if (frame.run.phase.wave > this.roundStarts.length) this.roundStarts.push(frame)
    this.frame = frame
    return events
  }

  private afterCommand(): { frame: Frame; events?: RunEvent[] } {
    const { run, next } = this.frame
    const { commands, waves } = this.replay.recording
    const command = commands[next]
    // A run that was left in mid-wave has no record of how that wave ended.
    if (!command || (command.type === 'startWave' && run.phase.wave > waves.length)) {
      const { name } = run.phase
      return { frame: { run, next, ending: name === 'won' || name === 'lost' ? name : 'unfinished' } }
    }

    const outcome = apply(run, command, this.draws)
    if ('refusal' in outcome) return { frame: { run, next, ending: 'refused' } }
    const runner = outcome.run.phase.name === 'wave' ? new BattleRunner(outcome.run, 0) : undefined
    return { frame: { run: outcome.run, next: next + 1, command, runner }, events: outcome.events }
  }

  private afterBattle({ run, battle }: BattleRunner): { frame: Frame; events?: RunEvent[] } {
    const { next } = this.frame
    const result = waveResult(run, battle)
    const change = finishWave(run, result)
    const recorded = this.replay.recording.waves[run.phase.wave - 1]
    if (!recorded || hashData(recordWave(result, change.run)) !== hashData(recorded)) {
      return { frame: { run, next, ending: 'differs' } }
    }
    return { frame: { run: change.run, next }, events: change.events }
  }
}
