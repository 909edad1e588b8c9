import { useMemo } from 'react'
import type { BufferGeometry } from 'three'
import { hexKey } from '../../../lib/hex'
import { FULL_TURN, lerp } from '../../../lib/maths'
import { isSpent } from '../../../rules/energy/ore'
import type { Board, OreHex } from '../../../rules/run'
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

/** A hex with anything left never reads 0%. */
const percentOf = (hex: OreHex): number =>
  isSpent(hex) ? 0 : Math.max(Math.round((100 * hex.reserve) / hex.capacity), 1)

export function Ore({ board: { ore, towers }, labelled }: { board: Board; labelled: boolean }): null {
  const rig = useRig()
  const signScale = useSignScale()
  const { lavish } = useStage()

  const builtOver = useMemo(
    () => new Set(towers.filter((tower) => tower.kind !== 'MINER').map((tower) => hexKey(tower.at))),
    [towers],
  )

  const taken = useMemo(() => new Set(towers.map((tower) => hexKey(tower.at))), [towers])

  useDraw((paint, { idle }) => {
    for (const hex of ore) {
      const at = placeOf(hex.at)
      const seed = chance(hexKey(hex.at))
      const percent = percentOf(hex)
      const pulse = 0.5 + 0.5 * Math.sin(idle * 2.2 + seed * FULL_TURN)
      const tint = percent > 0 ? 0.95 + pulse * 0.2 : 0.3
      const size = lerp(0.7, 1.05, percent / 100)
      const open = !builtOver.has(hexKey(hex.at))
      if (open) paint.figures.draw(crystals, { at, yaw: seed * 20, size, tint })

      if (percent > 0) {
        const mote = (idle * 0.3 + seed) % 1
        drawHexMark(paint, 'hex', hex.at, { colour: '#12309a', opacity: 0.85 })
        drawHexMark(paint, 'hexOutline', hex.at, { colour: '#6cc8ff', opacity: 0.5 + pulse * 0.3, swell: 0.95 })
        paint.halo(placeOf(hex.at, 0.45), 2.3, PALETTE.ore, 0.55 + pulse * 0.3)
        if (lavish) {
          paint.pool(at, 4.6, PALETTE.ore, 0.35)
          paint.glow(stepTowards(at, seed * 50, 0.4, 0.4 + mote * 1.4), 0.3, PALETTE.oreLight, Math.sin(mote * Math.PI))
        }
      } else {
        drawHexMark(paint, 'hex', hex.at, { colour: '#161c38', opacity: 0.8 })
      }

      if (labelled && open && rig.view.scale > LEAST_SCALE_FOR_TEXT) {
        const front = stepTowards(at, rig.view.yaw, 0.7)
        // An untouched hex tells how much it holds, which is what a player choosing one needs.
        const text = percent === 100 && !taken.has(hexKey(hex.at)) ? String(Math.round(hex.reserve)) : `${percent}%`
        paint.text(text, { at: front, size: 0.48 * signScale(), colour: percent > 0 ? '#e4f6ff' : '#9aa3b8' })
      }
    }
  })

  return null
}
