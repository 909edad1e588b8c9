import { TOWER_COLOURS } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import { mix } from '../draw/rgb'
import { around, joined, paired, piece, type Piece, type Placing } from '../draw/sculpt'
import { ball, block, column, crystal, hoop, QUARTER_TURN, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { cut } from './cut'

// The heads of the nine gems, each centred on the point that it turns about.

const barrel = (colour: string, radius: number, length: number, x: number): Piece => {
  const along = (z: number): Placing => ({ at: [x, 0.02, z], turn: [QUARTER_TURN, 0, 0] })
  return joined(
    piece(column(radius * 1.15, radius, length), PALETTE.brass, { ...along(0.1), glow: 0.3 }),
    cut(column(radius * 1.25, radius * 1.5, 0.18), colour, along(length)),
  )
}

const cradle = (reach: number): Piece =>
  paired((side) => piece(block(0.08, 0.48, 0.24), PALETTE.brass, { at: [side * reach, -0.38, 0] }))

export const ruby: Model = () =>
  joined(
    cut(turned(6, [0, -0.36], [0.44, -0.08], [0.44, 0.08], [0.24, 0.34], [0, 0.36]), TOWER_COLOURS.TA),
    barrel(TOWER_COLOURS.TA, 0.115, 0.72, 0),
    cradle(0.41),
  )

export const garnet: Model = () =>
  joined(
    cut(turned(4, [0, -0.3], [0.52, -0.14], [0.52, 0.1], [0.3, 0.3], [0, 0.3]), TOWER_COLOURS.PA, {
      turn: [0, Math.PI / 4, 0],
      size: 1.05,
    }),
    paired((side) => barrel(TOWER_COLOURS.PA, 0.09, 0.66, side * 0.2)),
    cradle(0.43),
  )

export const amethyst: Model = () => cut(crystal(0.33, 1.4), TOWER_COLOURS.TE, { at: [0, -0.62, 0] })

export const iolite: Model = () =>
  paired((side) =>
    cut(crystal(0.22, 1.1, 5), TOWER_COLOURS.PE, { at: [side * 0.14, -0.5, 0], turn: [0, 0, -side * 0.33] }),
  )

export const diamond: Model = () =>
  cut(turned(8, [0, -0.48], [0.56, 0.1], [0.55, 0.15], [0.33, 0.36], [0, 0.36]), TOWER_COLOURS.TO)

export const quartz: Model = () =>
  paired((side) =>
    cut(turned(4, [0, 0], [0.23, 0], [0.23, 0.7], [0, 0.92]), TOWER_COLOURS.PO, { at: [side * 0.26, -0.44, 0] }),
  )

export const opal: Model = () =>
  piece(ball(0.32, 12), [mix(TOWER_COLOURS.DE, '#ff4fa8', 0.6), '#fff0c8'], { sparkle: 0.6, glow: 1, smooth: true })

export const opalRings: Model = () =>
  joined(
    piece(hoop(0.58, 0.04, 18), PALETTE.brass, { turn: [0.5, 0, 0], glow: 0.7 }),
    piece(hoop(0.46, 0.035, 16), TOWER_COLOURS.DE, { turn: [-0.9, 0.6, 0], glow: 0.7 }),
  )

export const sapphire: Model = () => {
  const outwards = (z: number, yaw = 0): Placing => ({ at: [0, 0, z], turn: [QUARTER_TURN, yaw, 0] })
  const arm = (): Piece =>
    joined(
      cut(crystal(0.1, 0.64, 4), TOWER_COLOURS.NI, outwards(0.02)),
      paired((side) => cut(spike(0.055, 0.22, 3), TOWER_COLOURS.NI, outwards(0.32, side * 0.95))),
    )
  // Tipped back, so that it shows its six points from above as well as from the side.
  return joined(around(6, arm), cut(ball(0.17, 6), PALETTE.oreLight, {})).rotateX(0.85)
}

export const peridot: Model = () =>
  cut(turned(8, [0, -0.44], [0.27, -0.36], [0.41, -0.13], [0.34, 0.13], [0.14, 0.44], [0, 0.76]), TOWER_COLOURS.NU)
