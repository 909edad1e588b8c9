import type { Enemy } from '../../../rules/battle/battle'
import type { BattleFeed } from '../contract'
import type { Quarry } from '../input/pickEnemy'
import { LEVEL_HEIGHT, placeBetweenTicks } from '../space'
import { lookOf } from './enemyLooks'

const ELITE_SIZE = 1.35

/** A spirit fades as it is hurt, to 0.6 of its size. */
export const sizeOf = ({ kind, elite, health, maxHealth }: Enemy): number =>
  lookOf(kind).size * (elite ? ELITE_SIZE : 1) * (0.6 + (0.4 * Math.max(health, 0)) / maxHealth)

/** From its feet to its crown. */
const heightOf = (enemy: Enemy): number => lookOf(enemy.kind).height * sizeOf(enemy)

/** Of its feet above the ground. */
export const altitudeOf = ({ at }: Enemy): number => at.z * LEVEL_HEIGHT

/** Above the ground: where shots land. It is high, to be in line with the middle of a spirit that leans back. */
export const chestHeightOf = (enemy: Enemy): number => altitudeOf(enemy) + heightOf(enemy) * 0.78

/** Generous, since it is a moving target. */
export const quarriesOf = ({ battle, between }: BattleFeed): Quarry[] =>
  battle.enemies.map((enemy) => ({
    id: enemy.id,
    centre: placeBetweenTicks(enemy, between, chestHeightOf(enemy)),
    radius: Math.max(heightOf(enemy) * 0.55, 0.8),
  }))
