import type { HitEffect } from '../../content/attacks'
import type { Battle, Enemy, Hit } from './battle'
import { strike } from './damage'
import { launch } from './launch'
import { othersAround, preferred } from './targets'
import { TICKS_PER_SECOND, ticksIn } from './time'
import { delayBlink } from './traits/blink'

function burst(battle: Battle, hit: Hit, effect: Extract<HitEffect, { type: 'burst' }>): void {
  const { by, attack, target: struck } = hit
  for (const target of preferred(othersAround(battle, struck, effect.radius), 'nearest', struck, effect.targets)) {
    launch(battle, struck, { by, attack, target, damage: hit.damage * effect.share, isShard: true })
  }
}

/**
 * A weaker slow, poison or exposure does not replace a stronger one, nor prolong it. A renewed poison or a further
 * stack never delays the next tick.
 */
function afflict({ tick }: Battle, { by }: Hit, enemy: Enemy, effect: Extract<HitEffect, { seconds: number }>): void {
  const until = tick + ticksIn(effect.seconds)
  const inASecond = tick + TICKS_PER_SECOND
  switch (effect.type) {
    case 'slow':
      if (effect.factor <= (enemy.slow?.factor ?? 1)) enemy.slow = { by, factor: effect.factor, until }
      break
    case 'poison':
      if (effect.damagePerSecond < (enemy.poison?.damage ?? 0)) break
      enemy.poison = { by, damage: effect.damagePerSecond, nextAt: enemy.poison?.nextAt ?? inASecond, until }
      break
    case 'jade':
      enemy.jade ??= { stacks: [], nextAt: inASecond }
      enemy.jade.stacks.push({ by, damage: effect.damage, until })
      break
    case 'trap':
      if (tick < enemy.trappableAt) break
      enemy.trapped = { by, until }
      enemy.trappableAt = until + ticksIn(effect.rest)
      break
    case 'expose':
      if (effect.share >= (enemy.exposed?.share ?? 0)) enemy.exposed = { by, share: effect.share, until }
      break
  }
}

/** A direct hit: its damage and whatever else it does. The effect holds even when a shield takes the damage. */
export function landHit(battle: Battle, hit: Hit): void {
  const { by, attack, target, damage } = hit
  const { effect } = attack
  by.hits++
  // Before the strike, which may make the target blink away from its neighbours.
  if (effect?.type === 'burst') burst(battle, hit, effect)
  if (effect?.type === 'blast') {
    battle.events.push({
      type: 'blast',
      by,
      at: { x: target.x, y: target.y },
      level: target.at.z,
      radius: effect.radius,
    })
    for (const other of othersAround(battle, target, effect.radius)) strike(battle, by, attack, other, damage)
  }
  // Also while the trap rests. Otherwise its own next shot would set off the blink that it is the counter to.
  if (effect?.type === 'trap') delayBlink(battle, target)
  strike(battle, by, attack, target, damage)
  if (effect && 'seconds' in effect) afflict(battle, hit, target, effect)
}
