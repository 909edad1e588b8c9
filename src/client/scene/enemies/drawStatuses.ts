import { TRAITS } from '../../../content/traits'
import { FULL_TURN } from '../../../lib/maths'
import { TOWER_COLOURS } from '../../ui/colours'
import type { Painter } from '../draw/Painter'
import { PALETTE } from '../palette'
import { stepTowards } from '../space'
import type { Presence } from './presence'

type Status = (paint: Painter, presence: Presence, time: number) => void

const MOTES = [0, 1 / 3, 2 / 3]

/** A glow behind it, and little shields that circle it and grow fewer as hits use them up. */
const shield: Status = (paint, { enemy, middle, girth }, time) => {
  const share = enemy.shield / TRAITS.shield.hits
  if (share === 0) return
  paint.halo(middle, girth * 1.9, PALETTE.slow, 0.75)
  for (const phase of MOTES) {
    if (phase >= share) return
    const at = stepTowards(middle, time * 2 + enemy.id + phase * FULL_TURN, girth * 0.5, -girth * 0.1)
    paint.air.draw('shield', { at, size: 0.28 + girth * 0.08, colour: PALETTE.shield })
  }
}

/** These lie on the ground, each in a shape of its own, and leave the spirit and the towers in plain sight. */
const underfoot: Status = (paint, { enemy, feet: at, girth }, time) => {
  if (enemy.bonusArmour > 0) paint.decal('hexOutline', { at, size: girth * 0.8, colour: PALETTE.brass, opacity: 0.8 })
  if (enemy.exposed) paint.decal('sights', { at, size: girth, colour: TOWER_COLOURS.BELL, opacity: 0.5, spin: time })
  if (!enemy.trapped) return
  paint.decal('puff', { at, size: girth, colour: TOWER_COLOURS.AMBER, opacity: 0.7 })
  paint.decal('ripple', { at, size: girth * 0.9, colour: TOWER_COLOURS.AMBER })
}

/** Snow settles on the slowed. */
const frost: Status = (paint, { enemy, crown, size }, time) => {
  if (!enemy.slow) return
  for (const side of [0, 0.5]) {
    const age = (time * 0.5 + enemy.id * 0.37 + side) % 1
    const opacity = Math.min((1 - age) * 4, 1)
    paint.air.draw('flake', {
      at: crown,
      size: 0.42,
      right: (side * 2 - 0.5) * size,
      up: -age * size,
      spin: age * 2,
      opacity,
    })
  }
}

/** Bubbles rise from the poisoned, and crosses from those that heal. */
const fumes: Status = (paint, { enemy, middle, size }, time) => {
  const { traits, health, maxHealth, poison, jade } = enemy
  if (!poison && !(traits.regeneration && health < maxHealth && !jade)) return
  const colour = poison ? PALETTE.poison : PALETTE.allowed
  for (const phase of MOTES) {
    const age = (time * 0.7 + phase) % 1
    const at = stepTowards(middle, enemy.id + phase * 6, size * 0.7, size * age)
    paint.air.draw(poison ? 'ring' : 'cross', { at, size: 0.34, spin: Math.PI / 4, colour, opacity: 1 - age * age })
  }
}

/** What has befallen an enemy. Its panel has the figures. */
export const drawStatuses: Status = (paint, presence, time) => {
  underfoot(paint, presence, time)
  shield(paint, presence, time)
  frost(paint, presence, time)
  fumes(paint, presence, time)
}
