import type { HitEffect } from '../../content/towers'
import { HEX_SPACING, pointDistance } from '../../lib/hex'
import type { Battle, Projectile } from './battle'
import { launch } from './launch'
import { nearest } from './targets'
import { TICKS_PER_SECOND, ticksIn } from './time'

function burst(battle: Battle, hit: Projectile, effect: Extract<HitEffect, { type: 'burst' }>): void {
  const { by, attack, target: struck } = hit
  const around = battle.enemies.filter(
    (enemy) =>
      enemy !== struck && enemy.state === 'alive' && pointDistance(enemy, struck) <= effect.radius * HEX_SPACING,
  )
  for (const target of nearest(around, struck, effect.targets)) {
    launch(battle, struck, { by, attack, target, damage: hit.damage * effect.share, effect: undefined, isShard: true })
  }
}

/** What a projectile does besides its damage. A renewed poison or a further stack never delays the next tick. */
export function applyEffect(battle: Battle, hit: Projectile, effect: HitEffect): void {
  if (effect.type === 'burst') return burst(battle, hit, effect)

  const { by, target } = hit
  const until = battle.tick + ticksIn(effect.seconds)
  const inASecond = battle.tick + TICKS_PER_SECOND
  switch (effect.type) {
    case 'slow':
      target.slow = { factor: effect.factor, until }
      break
    case 'poison':
      target.poison = { by, damage: effect.damagePerSecond, nextAt: target.poison?.nextAt ?? inASecond, until }
      break
    case 'jade':
      target.jade ??= { stacks: [], nextAt: inASecond }
      target.jade.stacks.push({ by, until })
      break
  }
}
