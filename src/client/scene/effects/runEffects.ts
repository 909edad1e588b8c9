import { isGem } from '../../../content/towers'
import type { RunEvent } from '../../../rules/commands'
import type { Board } from '../../../rules/run'
import { POUR_COLOURS, TOWER_COLOURS } from '../../ui/colours'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { floorOf, groundDistance, placeOf, stepTowards, type Place } from '../space'
import { FESTIVAL_COLOURS } from './colours'
import { after, type Effect } from './effect'
import { defeat, victory, type Onlooker } from './finales'
import { comet, flash, floatingSign, pillar, pop, ripple } from './flourishes'
import { spray } from './spray'
import { toll } from './strikes'

const FALL_SECONDS = 0.7
const GATHER_SECONDS = 0.3

const dust = (at: Place): Effect[] => [
  spray(at, '#c4c4d8', { count: 8, reach: 1.3, size: 0.8, seconds: 0.5, glyph: 'puff' }),
  spray(at, [PALETTE.stone, PALETTE.moss], { count: 6, reach: 1.7, size: 0.3, seconds: 0.6, glyph: 'hex', lift: -0.5 }),
]

const fallingStar = (to: Place, index: number): Effect[] =>
  after(
    chance(index) * 1.8,
    comet(stepTowards(to, 2, 12, 12), to, PALETTE.oreLight, FALL_SECONDS),
    ...after(
      FALL_SECONDS,
      ripple(to, PALETTE.oreLight, 3.6, 0.8),
      spray(to, PALETTE.oreLight, { count: 6, reach: 1.6, size: 0.9, seconds: 0.8, lift: 1 }),
    ),
  )

/** Light is drawn into the stone, and bursts out again. */
const fusion = (at: Place, colour: string, ...more: Effect[]): Effect[] => [
  spray(at, colour, { count: 12, reach: 3.4, size: 0.55, seconds: GATHER_SECONDS, glyph: 'pip', inwards: true }),
  ...after(
    GATHER_SECONDS,
    flash(at, colour, 6, 0.4),
    ripple(at, colour, 8, 0.9),
    pop(at, 'ripple', colour, 5),
    ...more,
  ),
]

export function runEffects(event: RunEvent, { ore, map, towers }: Board, onlooker: Onlooker): Effect[] {
  switch (event.type) {
    case 'placed': {
      const [at, colour] = [placeOf(event.at, 1), TOWER_COLOURS[event.kind]]
      const glints = { count: 6 + event.quality * 2, reach: 1.8, size: 0.9, seconds: 0.6, lift: 0.5 }
      return [ripple(at, colour, 4), flash(at, colour, 3, 0.25), spray(at, [colour, PALETTE.paper], glints)]
    }
    case 'walled':
    case 'removed':
      return dust(placeOf(event.at, 0.3))
    case 'poured': {
      const [at, colour] = [placeOf(event.at, 0.3), POUR_COLOURS[event.element]]
      const drops = { count: 12, reach: 1.5, size: 0.34, seconds: 0.55, glyph: 'disc', lift: -0.7 } as const
      return [ripple(at, colour, 3.6), spray(at, [colour, colour, PALETTE.paper], drops)]
    }
    case 'mopped':
      return [spray(placeOf(event.at, 0.3), PALETTE.selected, { count: 7, reach: 1, size: 0.7, seconds: 0.6, lift: 1 })]
    case 'relinked':
      return [event.at, event.to].map((at) => ripple(placeOf(at), PALETTE.link, 3))
    case 'downgraded': {
      const sign = floatingSign(placeOf(event.at, 2.4), 'pointer', PALETTE.paper, { lift: -0.9, seconds: 0.9 })
      return [...dust(placeOf(event.at, 0.6)), sign]
    }
    case 'starEarned': {
      const at = placeOf(event.at, 2.4)
      return [
        floatingSign(at, 'star', PALETTE.selected, { size: 1.2, lift: 1.2, seconds: 1.6 }),
        spray(at, PALETTE.flame, { count: 8, reach: 1.6, size: 0.8, seconds: 1, lift: 0.8 }),
      ]
    }
    case 'merged': {
      const at = placeOf(event.at, 1.2)
      const glints = spray(at, PALETTE.flame, { count: 12, reach: 1.8, size: 0.9, seconds: 1, lift: 2.4 })
      return fusion(at, TOWER_COLOURS[event.kind], glints)
    }
    case 'crafted': {
      const [at, colour] = [placeOf(event.at, 1.2), TOWER_COLOURS[event.kind]]
      const paper = { count: 28, reach: 3.6, size: 0.2, slender: 2.2, seconds: 1.4, lift: -1, glyph: 'square' } as const
      return fusion(at, colour, pillar(at, colour, 0.9, floorOf(event.at.z)), spray(at, FESTIVAL_COLOURS, paper))
    }
    case 'levelReached': {
      // A wave of gold runs out from the middle of the view, and each gem glints as it passes.
      const { focus } = onlooker.view
      const glint = (at: Place): Effect[] =>
        after(
          groundDistance(at, focus) / 20,
          spray(at, PALETTE.selected, { count: 4, reach: 0.7, size: 1, seconds: 0.9, lift: 2.4 }),
        )
      const gems = towers.filter(({ kind }) => isGem(kind)).map(({ at }) => placeOf(at, 1.4))
      return [...toll(focus, PALETTE.selected, 13), ...gems.flatMap(glint)]
    }
    case 'waveStarted':
      return [
        ripple(placeOf(map.entry), PALETTE.magical, 10, 0.9),
        flash(placeOf(map.entry, 1.4), PALETTE.magical, 7, 0.7),
      ]
    case 'starfall':
      return ore.flatMap((hex, index) => fallingStar(placeOf(hex.at, 0.3), index))
    case 'won':
      return victory(onlooker)
    case 'lost':
      return defeat(onlooker)
    default:
      return []
  }
}
