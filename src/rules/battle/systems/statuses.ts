import { JADE_STACKS } from '../../../content/attacks'
import { power } from '../../../lib/maths'
import type { Battle, Enemy } from '../battle'
import { wound } from '../damage'
import { TICKS_PER_SECOND } from '../time'

function tickPoison(battle: Battle, enemy: Enemy, poison: NonNullable<Enemy['poison']>): void {
  if (poison.nextAt === battle.tick) {
    poison.nextAt += TICKS_PER_SECOND
    battle.events.push({ type: 'hurt', cause: 'poison', enemy })
    wound(battle, enemy, poison.damage, poison.by)
  }
  if (poison.until <= battle.tick) enemy.poison = undefined
}

function tickJade(battle: Battle, enemy: Enemy, jade: NonNullable<Enemy['jade']>): void {
  if (jade.nextAt === battle.tick) {
    jade.nextAt += TICKS_PER_SECOND
    battle.events.push({ type: 'hurt', cause: 'jade', enemy })
    // Stack by stack, so that several Jades share the credit. Past the limit the strongest count.
    const counted = jade.stacks.toSorted((a, b) => b.damage - a.damage).slice(0, battle.mostJadeStacks)
    const growth = power(JADE_STACKS.growth, counted.length - 1)
    for (const { by, damage } of counted) wound(battle, enemy, damage * growth, by)
  }
  while (jade.stacks[0] && jade.stacks[0].until <= battle.tick) jade.stacks.shift()
  if (jade.stacks.length === 0) enemy.jade = undefined
}

/** A status still deals its damage on the tick in which it ends. */
export function tickStatuses(battle: Battle): void {
  for (const enemy of battle.enemies) {
    if (enemy.slow && enemy.slow.until <= battle.tick) enemy.slow = undefined
    if (enemy.trapped && enemy.trapped.until <= battle.tick) enemy.trapped = undefined
    if (enemy.poison && enemy.state === 'alive') tickPoison(battle, enemy, enemy.poison)
    if (enemy.jade && enemy.state === 'alive') tickJade(battle, enemy, enemy.jade)
    if (enemy.exposed && enemy.exposed.until <= battle.tick) enemy.exposed = undefined
  }
}
