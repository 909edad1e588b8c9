import type { Hex } from '../../../lib/hex'
import type { Model } from '../draw/Figures'
import { around, joined, moved, paired, piece, type Piece } from '../draw/sculpt'
import { block, column, QUARTER_TURN, rock } from '../draw/shapes'
import { useRig } from '../camera/rigContext'
import { useDraw } from '../draw/useDraw'
import { CHEST_GLOW_HEIGHT, chestPlaceOf } from '../keeper/chest'
import { PALETTE } from '../palette'
import { raised } from './masonry'

const LACQUER = ['#7c1c24', '#d8402c'] as const
const GOLD = ['#e09a28', '#ffe680'] as const
const LIT = { glow: 0.7 }

const box = (): Piece =>
  joined(
    piece(block(1, 0.5, 0.64), LACQUER, LIT),
    piece(block(0.86, 0.02, 0.5), PALETTE.ink, { at: [0, 0.5, 0] }),
    paired((side) => piece(block(0.12, 0.505, 0.68), GOLD, { ...LIT, at: [side * 0.46, 0, 0] })),
    piece(block(0.2, 0.22, 0.06), GOLD, { at: [0, 0.28, 0.33], glow: 1 }),
  )

/** Hinged at the back, and open by this angle. */
function lid(angle: number): Piece {
  const barrel = (radius: number, width: number, x: number, paint: typeof GOLD | typeof LACQUER): Piece =>
    piece(column(radius, radius, width, 8).rotateZ(-QUARTER_TURN), paint, {
      ...LIT,
      at: [x - width / 2, 0.06, 0.32],
      size: [1, 0.6, 1],
    })
  const bands = paired((side) => barrel(0.35, 0.12, side * 0.46, GOLD))
  return moved(joined(barrel(0.32, 1, 0, LACQUER), bands), { at: [0, 0.5, -0.32], turn: [-angle, 0, 0] })
}

const coins = (): Piece =>
  around(5, (heap) => piece(rock(0.15, heap), GOLD, { at: [0, 0.04, 0.62], size: [1.3, 0.6, 1], sparkle: 1 }))

const fullChest: Model = () => joined(box(), lid(0.12), coins())
const emptyChest: Model = () => joined(box(), lid(1.9))

/** The chest. While it is full, a faint glow shows even through the ground, to say where it lies. */
export function Treasure({ at: hex, taken }: { at: Hex; taken: boolean }): null {
  const rig = useRig()

  useDraw((paint, { idle }) => {
    const foot = chestPlaceOf(hex, rig.view.yaw)
    paint.fixtures.draw(taken ? emptyChest : fullChest, { at: foot, yaw: rig.view.yaw + 0.4, size: 0.9 })
    if (taken) return
    const at = raised(foot, CHEST_GLOW_HEIGHT)
    const size = 1.1 + Math.sin(idle * 2.6) * 0.3
    paint.halo(at, 3.2, PALETTE.selected, 0.6)
    paint.signs.draw('spark', {
      at,
      size,
      up: 0.25,
      right: 0.3,
      spin: idle * 0.5,
      colour: PALETTE.flame,
      additive: 0.7,
    })
    paint.signs.draw('glow', { at, size: size * 1.2, colour: PALETTE.selected, opacity: 0.4, additive: 1 })
  })

  return null
}
