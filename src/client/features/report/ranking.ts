import { sum } from '../../../lib/maths'
import type { Tower } from '../../../rules/run'

interface Ranked {
  tower: Tower
  damage: number
  /** Of all the towers' damage. */
  share: number
  /** Of the best tower's damage: the length of its bar. */
  ofBest: number
}

/** The towers that dealt any damage, the best first. */
export function rankedByDamage(towers: readonly Tower[], damageOf: (tower: Tower) => number): Ranked[] {
  const damages = towers.map(damageOf)
  const [total, best] = [sum(damages), Math.max(...damages)]
  return towers
    .map((tower) => ({ tower, damage: damageOf(tower) }))
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage)
    .map((row) => ({ ...row, share: row.damage / total, ofBest: row.damage / best }))
}
