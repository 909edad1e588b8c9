import { EXPERIENCE } from '../content/round'
import { waveSpec, WINNING_WAVE } from '../content/waves'
import { sum } from '../lib/maths'
import type { WaveResult } from './battle/wave'
import type { Change, RunEvent } from './commands'
import { settled } from './energy/links'
import { regrown, refilled } from './energy/ore'
import { levelOf } from './level'
import { buildPhase } from './newRun'
import type { Board, Player, Run } from './run'

const reserveOf = ({ ore }: Pick<Board, 'ore'>): number => sum(ore.map((hex) => hex.reserve))

function playerAfter({ player, board }: Run, result: WaveResult): Player {
  const { totals } = player
  return {
    ...player,
    health: result.health,
    experience: player.experience + result.kills * EXPERIENCE.perKill,
    totals: {
      ...totals,
      wavesCleared: totals.wavesCleared + (result.health > 0 ? 1 : 0),
      kills: totals.kills + result.kills,
      leaks: totals.leaks + result.leaks,
      ticks: totals.ticks + result.ticks,
      damage: totals.damage + result.damage,
      oreUsed: totals.oreUsed + reserveOf(board) - reserveOf(result.board),
    },
  }
}

/** Takes a battle's result back into the run, and opens the next round or ends the run. */
export function finishWave(run: Run, result: WaveResult): Change {
  const { wave } = run.phase
  const player = playerAfter(run, result)
  if (player.health <= 0) {
    return {
      run: { ...run, player, board: result.board, phase: { ...run.phase, name: 'lost' } },
      events: [{ type: 'lost' }],
    }
  }

  const events: RunEvent[] = [{ type: 'waveCleared', wave, leaks: result.leaks }]
  const { level } = levelOf(player.experience)
  if (level > levelOf(run.player.experience).level) events.push({ type: 'levelReached', level })

  const starfall = waveSpec(wave).enemy === 'BOSS'
  if (starfall) events.push({ type: 'starfall' })
  const board = settled({ ...result.board, ore: result.board.ore.map(starfall ? refilled : regrown) })

  const won = wave === WINNING_WAVE
  if (won) events.push({ type: 'won' })
  return { run: { ...run, player, board, phase: won ? { ...run.phase, name: 'won' } : buildPhase(wave + 1) }, events }
}

export const playOn = (run: Run): Change => ({ run: { ...run, phase: buildPhase(run.phase.wave + 1) }, events: [] })
