import type { GaitName } from '../../ui/spirits/costume'
import type { Pose } from '../draw/Figures'

type Step = Pick<Pose, 'pitch' | 'roll' | 'stretch' | 'swung'> & { rise: number }

/** How a spirit carries itself, by the hexes it has walked, so that a slowed one steps slowly. */
export type Gait = (walked: number) => Step

const cycle = (walked: number, hexes: number): number => Math.sin((walked / hexes) * 2 * Math.PI)

const float: Gait = (walked) => ({
  rise: 0.22 + cycle(walked, 2.6) * 0.1,
  roll: cycle(walked, 3.4) * 0.18,
  swung: cycle(walked, 1.3),
})

const hop: Gait = (walked) => {
  const lift = Math.abs(cycle(walked, 2))
  return { rise: lift * 0.42, stretch: 0.86 + lift * 0.2, swung: 1 - lift * 2, roll: cycle(walked, 2) * 0.1 }
}

const waddle: Gait = (walked) => {
  const swung = cycle(walked, 1.3)
  return { rise: Math.abs(swung) * 0.06, roll: swung * 0.13, swung }
}

const fly: Gait = (walked) => ({ rise: 0.25 - cycle(walked, 1.6) * 0.08, swung: cycle(walked, 1.6) })

const bound: Gait = (walked) => ({
  rise: Math.abs(cycle(walked, 3)) * 0.22,
  pitch: cycle(walked, 1.5) * 0.18,
  swung: cycle(walked, 1.5),
})

const stomp: Gait = (walked) => {
  const swung = cycle(walked, 2)
  return { rise: Math.abs(swung) * 0.05, roll: swung * 0.07, stretch: 0.97 + Math.abs(swung) * 0.04, swung }
}

const scuttle: Gait = (walked) => ({ rise: 0, roll: cycle(walked, 0.9) * 0.04, swung: cycle(walked, 0.9) })

const slither: Gait = (walked) => ({ rise: 0, roll: cycle(walked, 2.2) * 0.06, swung: cycle(walked, 2.2) })

const rock: Gait = (walked) => ({ rise: 0.06, roll: cycle(walked, 1.8) * 0.3, swung: cycle(walked, 1.8) })

/** A full swing turns a wheel by one spoke, so swinging one way over and over spins it. */
const roll: Gait = (walked) => ({
  rise: 0.1 + Math.abs(cycle(walked, 1.4)) * 0.1,
  roll: cycle(walked, 4) * 0.25,
  swung: ((walked * 3) % 2) - 1,
})

export const GAITS: Record<GaitName, Gait> = { float, hop, waddle, fly, bound, stomp, scuttle, slither, rock, roll }
