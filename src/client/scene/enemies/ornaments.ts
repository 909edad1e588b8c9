import { around, joined, paired, piece, swinging, type Piece } from '../draw/sculpt'
import { ball, block, column, crystal, hoop, pagodaRoof, QUARTER_TURN, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { SPECTRAL, type Ornament } from './kit'

const wagging = (tail: Piece): Piece => swinging(tail, ({ z }) => [z * 0.3, 0, 0])

const brush = (root: string, tip: string, yaw: number): Piece =>
  piece(turned(6, [0, 0], [0.12, 0.2], [0.18, 0.5], [0, 0.88]), [root, tip], { ...SPECTRAL, turn: [-0.95, yaw, 0] })

export const handle: Ornament = {
  on: 'crown',
  make: ({ trim }) => piece(hoop(0.15, 0.03, 8), trim, { turn: [QUARTER_TURN, 0, 0], at: [0, 0.04, 0] }),
}

export const wisp: Ornament = {
  on: 'tail',
  make: ({ main }) => wagging(piece(spike(0.2, 0.75, 6), [main, '#9fe8ff'], { turn: [-1.75, 0, 0], glow: 1 })),
}

export const strawHat: Ornament = {
  on: 'crown',
  make: () =>
    piece(turned(9, [0, 0], [0.42, 0], [0, 0.22]), ['#d9a94e', '#ffe9a0'], {
      at: [0, -0.03, -0.1],
      turn: [-0.5, 0, 0],
      glow: 0.4,
    }),
}

export const bushyTail: Ornament = { on: 'tail', make: ({ main }) => wagging(brush(main, '#33222e', 0)) }

export const threeTails: Ornament = {
  on: 'tail',
  make: ({ main, trim }) => wagging(joined(...[-0.75, 0, 0.75].map((yaw) => brush(main, trim, yaw)))),
}

export const plume: Ornament = {
  on: 'tail',
  make: () => piece(crystal(0.18, 0.55, 4), '#3b2a6e', { turn: [-1.3, 0, 0], size: [1, 1, 0.4], glow: 0.4 }),
}

export const wings: Ornament = {
  on: 'back',
  make: ({ main, trim }) => {
    const feather = (side: number, rank: number): Piece =>
      piece(crystal(0.17, 1 - rank * 0.14, 4), [trim, rank === 2 ? '#6b4fd0' : main], {
        turn: [0, side * rank * 0.36, -side * 1.35],
        size: [0.25, 1, 1],
        glow: 0.6,
      })
    const pair = paired((side) => joined(...[0, 1, 2].map((rank) => feather(side, rank))))
    return swinging(pair, ({ x }) => [0, Math.abs(x) * 0.45, 0])
  },
}

export const littleShrine: Ornament = {
  on: 'back',
  make: () =>
    joined(
      piece(block(0.22, 0.22), PALETTE.flame, { glow: 1 }),
      piece(pagodaRoof(0.32, 0.2), PALETTE.stone, { at: [0, 0.22, 0], glow: 0.3 }),
    ),
}

export const horns: Ornament = {
  on: 'crown',
  make: ({ trim }) =>
    paired((side) =>
      piece(spike(0.08, 0.36, 5), [trim, PALETTE.white], {
        at: [side * 0.15, 0, 0.04],
        turn: [0, 0, -side * 0.4],
        glow: 0.7,
      }),
    ),
}

export const club: Ornament = {
  on: 'hand',
  make: ({ trim }) => {
    const studs = (height: number): Piece =>
      around(5, () => piece(ball(0.04, 4), trim, { at: [0, height, 0.04 + height * 0.1], glow: 0.8 }))
    const made = joined(piece(column(0.04, 0.16, 1.1), '#4a4668', { glow: 0.3 }), studs(0.6), studs(0.8), studs(1))
    return swinging(made.rotateX(0.5).rotateZ(-0.25), ({ y }) => [0, 0, y * 0.18])
  },
}
