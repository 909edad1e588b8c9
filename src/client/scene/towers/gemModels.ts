import { TOWER_COLOURS } from '../../ui/colours'
import { around, joined, paired, piece, type Piece, type Placing } from '../draw/sculpt'
import { ball, brilliant, column, crystal, hoop, QUARTER_TURN, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { cut } from './cut'
import { graded } from './graded'

// The heads of the base gems, each centred on the point that it turns about. A better one has more facets.

function barrel(colour: string, radius: number, x: number): Piece {
  const along = (z: number): Placing => ({ at: [x, 0.04, z], turn: [QUARTER_TURN, 0, 0] })
  return joined(
    piece(column(radius * 1.2, radius, 0.58), PALETTE.brass, { ...along(0.1), glow: 0.45 }),
    cut(column(radius, radius * 1.15, 0.1), colour, along(0.66)),
  )
}

export const ruby = graded((quality) =>
  joined(cut(brilliant(4 + quality, 0.46, 0.36, 0.28), TOWER_COLOURS.TA), barrel(TOWER_COLOURS.TA, 0.115, 0)),
)

export const garnet = graded((quality) =>
  joined(
    cut(turned(3 + quality, [0, -0.3], [0.48, -0.14], [0.48, 0.1], [0.28, 0.3], [0, 0.3]), TOWER_COLOURS.PA, {
      turn: [0, Math.PI / (3 + quality), 0],
    }),
    paired((side) => barrel(TOWER_COLOURS.PA, 0.09, side * 0.19)),
  ),
)

export const amethyst = graded((quality) =>
  cut(crystal(0.36, 1.3, 3 + quality), TOWER_COLOURS.TE, { at: [0, -0.58, 0] }),
)

export const iolite = graded((quality) =>
  paired((side) =>
    cut(crystal(0.23, 1.05, 3 + quality), TOWER_COLOURS.PE, {
      at: [side * 0.13, -0.48, 0],
      turn: [0, 0, -side * 0.33],
    }),
  ),
)

export const diamond = graded((quality) =>
  cut(brilliant(5 + quality, 0.53, 0.66, 0.22), TOWER_COLOURS.TO, { at: [0, 0.2, 0], turn: [-0.4, 0, 0] }),
)

export const quartz = graded((quality) =>
  paired((side) =>
    cut(turned(3 + quality, [0, 0], [0.22, 0], [0.23, 0.66], [0, 0.92]), TOWER_COLOURS.PO, {
      at: [side * 0.25, -0.46, 0],
      size: [1, 1 - side * 0.1, 1],
    }),
  ),
)

export const opal = graded((quality) =>
  joined(
    cut(ball(0.36, 6 + quality), TOWER_COLOURS.DE),
    piece(hoop(0.55, 0.03, 18), PALETTE.brass, { turn: [0.4, 0, 0], glow: 0.8 }),
    piece(hoop(0.46, 0.022, 16), PALETTE.paper, { turn: [-0.6, 0.6, 0], glow: 0.8 }),
  ),
)

export const sapphire = graded((quality) => {
  const outwards = (z: number, yaw = 0): Placing => ({ at: [0, 0, z], turn: [QUARTER_TURN, yaw, 0] })
  const barb = (side: number): Piece =>
    cut(spike(0.05, 0.08 + quality * 0.03, 3), TOWER_COLOURS.NI, outwards(0.32, side))
  const arm = (): Piece => joined(cut(crystal(0.115, 0.6, 4), TOWER_COLOURS.NI, outwards(0.02)), paired(barb))
  // Tipped back, so that it shows its six points from above as well as from the side.
  return joined(around(6, arm), cut(ball(0.16, 6), PALETTE.oreLight)).rotateX(0.85)
})

export const peridot = graded((quality) =>
  cut(
    turned(5 + quality, [0, -0.44], [0.27, -0.36], [0.41, -0.13], [0.32, 0.15], [0.12, 0.48], [0, 0.8]),
    TOWER_COLOURS.NU,
  ),
)
