import { useMemo } from 'react'
import type { BufferGeometry } from 'three'
import { hexKey } from '../../../lib/hex'
import { FULL_TURN, lerp } from '../../../lib/maths'
import type { Board } from '../../../rules/run'
import { eyeOf } from '../camera/optics'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { Model } from '../draw/Figures'
import { around, joined, piece } from '../draw/sculpt'
import { turned } from '../draw/shapes'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { placeOf, stepTowards } from '../space'
import { drawHexMark } from './drawHexMark'
import { drawOreChip } from './drawOreChip'
import { oreLabel, percentOf } from './oreLabel'

/** Further out than this the percentages would only pile up. */
const LEAST_SCALE_FOR_TEXT = 17

const shard = (radius: number, height: number): BufferGeometry =>
  turned(5, [radius * 0.7, -0.05], [radius, height * 0.66], [0, height])

const GLASS = ['#2a78ff', '#8fe0ff'] as const

const crystals: Model = () =>
  joined(
    piece(shard(0.21, 0.95), GLASS, { sparkle: 1, turn: [0.1, 0, 0.08] }),
    around(5, (index) =>
      piece(shard(0.15, 0.45 + chance(index, 3) * 0.3), GLASS, {
        at: [0, 0, 0.16 + (index % 2) * 0.24],
        turn: [0.5, 0, 0],
        sparkle: 1,
      }),
    ),
  )

interface OreProps {
  board: Board
  /** The keys of the hexes that are pointed at or selected. */
  noticed: readonly number[]
  /** And of those on offer. Only the central vein's are labelled, or the far ones would be a jumble of numbers. */
  offered: readonly number[]
  labelled: boolean
}

export function Ore({ board: { ore, towers }, noticed, offered, labelled }: OreProps): null {
  const rig = useRig()
  const signScale = useSignScale()
  const { lavish } = useStage()
  const standing = useMemo(() => new Map(towers.map((tower) => [hexKey(tower.at), tower.kind])), [towers])

  useDraw((paint, { idle }) => {
    const eye = eyeOf(rig.view, rig.lens)
    for (const hex of ore) {
      const [at, key, percent] = [placeOf(hex.at), hexKey(hex.at), percentOf(hex)]
      const [mined, bare] = [standing.get(key) === 'MINER', !standing.has(key)]
      const seed = chance(key)
      const pulse = 0.5 + 0.5 * Math.sin(idle * 2.2 + seed * FULL_TURN)
      const tint = percent > 0 ? 0.9 + pulse * 0.15 : 0.3
      const size = lerp(0.55, 1, percent / 100) * (mined ? 0.68 : 0.95)
      if (bare || mined) paint.fixtures.draw(crystals, { at, yaw: seed * 20, size, tint })
      drawHexMark(paint, 'hex', hex.at, { colour: percent > 0 ? '#16308a' : '#161c38', opacity: 0.75 })

      if (percent > 0) {
        drawHexMark(paint, 'hexOutline', hex.at, { colour: '#5cb0ff', opacity: bare ? 0.5 : 0.28, swell: 0.95 })
        paint.halo(placeOf(hex.at, 0.3), 2.2, PALETTE.ore, (0.5 + pulse * 0.25) * (bare ? 1 : 0.5))
      }
      if (percent > 0 && bare && lavish) {
        const mote = (idle * 0.3 + seed) % 1
        paint.pool(at, 5.5, PALETTE.ore, 0.3)
        paint.glow(stepTowards(at, seed * 50, 0.4, 0.4 + mote * 1.4), 0.3, PALETTE.oreLight, Math.sin(mote * Math.PI))
      }

      const legible = labelled && (bare || mined) && rig.view.scale > LEAST_SCALE_FOR_TEXT
      const label =
        legible && oreLabel(hex, mined, noticed.includes(key) || (hex.vein === 'centre' && offered.includes(key)))
      if (!label) continue
      const front = stepTowards(at, rig.view.yaw, 0.7)
      if (!paint.isScreened(front, eye)) drawOreChip(paint, label, front, 0.4 * signScale())
    }
  })

  return null
}
