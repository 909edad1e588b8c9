import { GOLD } from '../content/economy'
import { ENEMIES, type EnemyKind, type EnemySpec } from '../content/enemies'
import { DIFFICULTY_HEALTH } from '../content/modes'
import { SURVIVOR_COUNT } from '../content/online'
import { ELITES, type Trait } from '../content/traits'
import { ADAPTIVE_COUNT, CAMPAIGN_ROSTER, classicWave, ENDLESS, type WaveSpec } from '../content/waves'
import { power } from '../lib/maths'
import { required } from '../lib/required'
import { isCampaign, isSurvivor, teamHealth } from './mode'
import type { Run } from './run'

/** All that is known of a wave before it starts. */
export interface WavePlan extends WaveSpec {
  /** With the difficulty, the team and the endless laps counted in. */
  spec: EnemySpec
  eliteChance: number
  /** For a kill. */
  gold: number
  /** Traits that no earlier wave had. */
  newTraits: Trait[]
}

function creatureOf(wave: number): { enemy: EnemyKind; laps: number } {
  const laps = Math.max(0, Math.ceil((wave - CAMPAIGN_ROSTER.length) / ENDLESS.lap))
  return { enemy: required(CAMPAIGN_ROSTER[wave - 1 - laps * ENDLESS.lap], `wave ${wave}`), laps }
}

export function goldPerKill(wave: number): number {
  const step = Math.min(Math.floor((wave - 1) / GOLD.wavesPerStep), GOLD.perKill.length - 1)
  return required(GOLD.perKill[step])
}

/** Of a campaign's wave that is not a boss's. */
function countOf(run: Pick<Run, 'settings' | 'player'>, wave: number): number {
  if (isSurvivor(run)) return wave > CAMPAIGN_ROSTER.length ? SURVIVOR_COUNT.endless : SURVIVOR_COUNT.campaign
  const { count } = classicWave(wave)
  return wave < ADAPTIVE_COUNT.fromWave ? count : Math.max(count + run.player.extraEnemies, ADAPTIVE_COUNT.fewest)
}

/** The run's present wave, or another as it would be now. */
export function wavePlan(run: Pick<Run, 'settings' | 'player' | 'phase'>, wave = run.phase.wave): WavePlan {
  const classic = classicWave(wave)
  if (!isCampaign(run)) return { ...classic, spec: ENEMIES[classic.enemy], eliteChance: 0, gold: 0, newTraits: [] }

  const { enemy, laps } = creatureOf(wave)
  const spec = ENEMIES[enemy]
  const isBoss = spec.role === 'BOSS'
  const hardness = DIFFICULTY_HEALTH[run.settings.difficulty] * teamHealth(run)
  const health = Math.round(spec.health * power(ENDLESS.growth, laps) * hardness)
  const earlier = CAMPAIGN_ROSTER.slice(0, wave - 1)
  return {
    enemy,
    count: isBoss ? classic.count : countOf(run, wave),
    interval: classic.interval,
    spec: { ...spec, health },
    eliteChance: !isBoss && wave >= ELITES.fromWave ? ELITES.chance : 0,
    gold: isBoss ? GOLD.perBoss : goldPerKill(wave),
    newTraits: spec.traits.filter((trait) => !earlier.some((kind) => ENEMIES[kind].traits.includes(trait))),
  }
}
