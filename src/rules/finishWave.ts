import { EXPERIENCE } from '../content/round'
import { sum } from '../lib/maths'
import type { WaveResult } from './battle/wave'
import { withChanged } from './build/towers'
import { extraEnemiesAfter } from './campaign/adaptiveCount'
import { honouredTower } from './campaign/mvp'
import type { Change, Outcome, RunEvent } from './commands'
import { settled } from './energy/links'
import { grown, refilled, regrown } from './energy/ore'
import { levelOf } from './level'
import { isCampaign, modeOf, teamSize } from './mode'
import { buildPhase } from './newRun'
import { dried } from './pours/pour'
import type { OreHex, Player, Run } from './run'
import { wavePlan } from './wavePlan'

function playerAfter(run: Run, result: WaveResult): Player {
  const { player } = run
  const { totals } = player
  const { count = 0, damage = 0 } = totals.pours ?? {}
  const poured = run.board.pours?.length
  return {
    ...player,
    health: result.health,
    experience: player.experience + result.kills * EXPERIENCE.perKill,
    gold: player.gold + result.gold,
    extraEnemies: extraEnemiesAfter(run, result),
    totals: {
      ...totals,
      wavesCleared: totals.wavesCleared + (result.health > 0 ? 1 : 0),
      kills: totals.kills + result.kills,
      eliteKills: totals.eliteKills + result.eliteKills,
      leaks: totals.leaks + result.leaks,
      ticks: totals.ticks + result.ticks,
      damage: totals.damage + result.damage,
      oreUsed: totals.oreUsed + sum(result.board.ore.map((hex) => hex.used)),
      goldEarned: totals.goldEarned + result.gold,
      ...(poured && { pours: { count: count + poured, damage: damage + result.pourDamage } }),
    },
  }
}

/** The run with what a battle has come to so far. Its wave does not count as cleared. */
export function cutShort(run: Run, result: WaveResult): Run {
  const player = playerAfter(run, result)
  const totals = { ...player.totals, wavesCleared: run.player.totals.wavesCleared }
  return { ...run, player: { ...player, totals }, board: result.board }
}

function renewal(run: Run, starfall: boolean): (hex: OreHex) => OreHex {
  if (!starfall) return regrown
  return isCampaign(run) ? (hex) => refilled(grown(hex, teamSize(run))) : refilled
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

  const mvp = isCampaign(run) ? honouredTower(result.board.towers) : undefined
  if (mvp) events.push({ type: 'starEarned', at: mvp.at, kind: mvp.kind, stars: mvp.stars })

  const starfall = wavePlan(run).spec.role === 'BOSS'
  if (starfall) events.push({ type: 'starfall' })
  const dry = dried(result.board)
  events.push(...dry.walls.map((at) => ({ type: 'walled', at }) as const))
  const board = settled({
    ...withChanged(dry.board, mvp ? [mvp] : []),
    ore: result.board.ore.map(renewal(run, starfall)),
  })
  if (starfall) delete board.treasureTaken

  const won = wave === modeOf(run).winningWave || wave === modeOf(run).lastWave
  if (won) events.push({ type: 'won' })
  return { run: { ...run, player, board, phase: won ? { ...run.phase, name: 'won' } : buildPhase(wave + 1) }, events }
}

export function playOn(run: Run): Outcome {
  const { wave } = run.phase
  return wave < modeOf(run).lastWave
    ? { run: { ...run, phase: buildPhase(wave + 1) }, events: [] }
    : { refusal: { code: 'noMoreWaves' } }
}
