import type { Enemy } from '../../../rules/battle/battle'
import type { Cover } from '../../../rules/map/terrain'
import type { BattleFeed } from '../contract'
import type { Quarry } from '../input/pickEnemy'
import { floorAlong } from '../levels'
import { LEVEL_HEIGHT, placeBetweenTicks } from '../space'
import { lookOf } from './enemyLooks'
import { headingOf, strayed } from './heading'

const ELITE_SIZE = 1.25
/** Where there are decks, flyers climb by this much to clear them. Bats keep lower, and skim the towers there. */
const CLIMB = { bats: 1.2, others: 2 }

/** A spirit fades as it is hurt, to 0.6 of its size. */
export const sizeOf = ({ kind, elite, health, maxHealth }: Enemy): number =>
  lookOf(kind).size * (elite ? ELITE_SIZE : 1) * (0.6 + (0.4 * Math.max(health, 0)) / maxHealth)

/** From its feet to its crown. */
export const heightOf = (enemy: Enemy): number => lookOf(enemy.kind).height * sizeOf(enemy)

export const flightHeightOver = (cover: Cover, kind?: Enemy['kind']): number =>
  LEVEL_HEIGHT + (cover.size === 0 ? 0 : kind === 'BAT' ? CLIMB.bats : CLIMB.others)

/** Of its feet above the ground, when it has come so far along its path. */
export const altitudeOf = (enemy: Enemy, cover: Cover, progress = enemy.progress): number =>
  enemy.traits.flying ? flightHeightOver(cover, enemy.kind) : floorAlong(enemy.path, progress)

/** Above the ground: where shots land. It is high, to be in line with the middle of a spirit that leans back. */
export const chestHeightOf = (enemy: Enemy, cover: Cover): number => altitudeOf(enemy, cover) + heightOf(enemy) * 0.78

/** Generous, since it is a moving target. */
export const quarriesOf = ({ battle, between }: BattleFeed): Quarry[] =>
  battle.enemies.map((enemy) => ({
    id: enemy.id,
    centre: strayed(
      placeBetweenTicks(enemy, between, chestHeightOf(enemy, battle.cover)),
      enemy,
      headingOf(enemy, enemy.progress),
    ),
    radius: Math.max(heightOf(enemy) * 0.55, 0.8),
  }))
