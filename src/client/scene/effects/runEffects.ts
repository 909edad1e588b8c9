import type { RunEvent } from '../../../rules/commands'
import type { Board } from '../../../rules/run'
import { TOWER_COLOURS } from '../../ui/colours'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { atHeight, MIDDLE, placeOf, stepTowards, type Place } from '../space'
import { after, type Effect } from './effect'
import { comet, flash, floatingSign, pillar, ripple, spray } from './flourishes'

const FIREWORKS = { count: 16, colours: [PALETTE.link, '#ff7fb5', PALETTE.newRoute, PALETTE.magical, PALETTE.allowed] }
const FLIGHT_SECONDS = 0.7

const dust = (at: Place): Effect =>
  spray(at, PALETTE.stone, { count: 8, reach: 1.2, size: 0.7, seconds: 0.5, glyph: 'puff', additive: 0.2 })

function fallingStar(to: Place, index: number): Effect[] {
  const landing = [
    flash(to, PALETTE.ore, 3.6, 0.5),
    ripple(to, PALETTE.oreLight, 5, 0.8),
    spray(to, PALETTE.oreLight, { count: 7, reach: 1.6, size: 0.8, seconds: 0.8, lift: 1 }),
  ]
  const fall = comet(stepTowards(to, 2, 14, 22), to, PALETTE.oreLight, FLIGHT_SECONDS)
  return [fall, ...landing.map((effect) => after(FLIGHT_SECONDS, effect))].map((effect) =>
    after(chance(index) * 1.8, effect),
  )
}

function firework(index: number): Effect[] {
  const colour = FIREWORKS.colours[index % FIREWORKS.colours.length] ?? PALETTE.link
  const ground = stepTowards(MIDDLE, index * 2.4, 3 + chance(index) * 14)
  const top = atHeight(ground, 5 + chance(index, 1) * 3)
  return [
    comet(ground, top, colour, FLIGHT_SECONDS),
    after(FLIGHT_SECONDS, flash(top, colour, 6, 0.5)),
    after(FLIGHT_SECONDS, spray(top, colour, { count: 44, reach: 4.5, size: 1, seconds: 1.6, lift: -1.6 })),
  ].map((effect) => after(index * 0.28, effect))
}

export function runEffects(event: RunEvent, { ore, map }: Board): Effect[] {
  switch (event.type) {
    case 'placed': {
      const [at, colour] = [placeOf(event.at, 1), TOWER_COLOURS[event.kind]]
      return [ripple(at, colour, 4), spray(at, colour, { count: 8, reach: 1.4, size: 0.7, seconds: 0.5 })]
    }
    case 'walled':
    case 'removed':
      return [dust(placeOf(event.at, 0.3))]
    case 'relinked':
      return [event.at, event.to].map((at) => ripple(placeOf(at), PALETTE.link, 3))
    case 'downgraded': {
      const at = placeOf(event.at, 2.4)
      return [dust(placeOf(event.at, 0.6)), floatingSign(at, 'pointer', PALETTE.paper, { lift: -0.9, seconds: 0.9 })]
    }
    case 'starEarned': {
      const at = placeOf(event.at, 2.4)
      return [
        floatingSign(at, 'star', PALETTE.selected, { size: 1.4, lift: 1.2, seconds: 1.8 }),
        ripple(at, PALETTE.selected, 5, 0.9),
        spray(at, PALETTE.flame, { count: 12, reach: 1.8, size: 0.8, seconds: 1.2, lift: 0.8 }),
      ]
    }
    case 'merged':
    case 'crafted': {
      const [at, colour] = [placeOf(event.at, 1.2), TOWER_COLOURS[event.kind]]
      return [
        pillar(at, colour, 1),
        flash(at, colour, 7, 0.5),
        ripple(at, colour, 9, 0.9),
        spray(at, PALETTE.flame, { count: 18, reach: 2.6, size: 0.9, seconds: 1.1, lift: 1.6 }),
      ]
    }
    case 'waveStarted':
      return [
        ripple(placeOf(map.entry), PALETTE.magical, 10, 0.9),
        flash(placeOf(map.entry, 1.4), PALETTE.magical, 7, 0.7),
      ]
    case 'starfall':
      return ore.flatMap((hex, index) => fallingStar(placeOf(hex.at, 0.3), index))
    case 'won':
      return Array.from({ length: FIREWORKS.count }, (_, index) => firework(index)).flat()
    default:
      return []
  }
}
