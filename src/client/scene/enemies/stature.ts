import type { Enemy } from '../../../rules/battle/battle'
import type { BattleFeed } from '../contract'
import type { Quarry } from '../input/pickEnemy'
import { placeBetweenTicks } from '../space'
import { lookOf } from './enemyLooks'

/** A spirit fades as it is hurt, to 0.6 of its size. */
export const sizeOf = ({ kind, health, maxHealth }: Enemy): number =>
  lookOf(kind).size * (0.6 + (0.4 * Math.max(health, 0)) / maxHealth)

export const heightOf = (enemy: Enemy): number => lookOf(enemy.kind).height * sizeOf(enemy)

/** Where shots land. */
export const chestHeightOf = (enemy: Enemy): number => heightOf(enemy) * 0.55

/** Generous, since it is a moving target. */
export const quarriesOf = ({ battle, between }: BattleFeed): Quarry[] =>
  battle.enemies.map((enemy) => ({
    id: enemy.id,
    centre: placeBetweenTicks(enemy, between, chestHeightOf(enemy)),
    radius: Math.max(heightOf(enemy) * 0.55, 0.8),
  }))
