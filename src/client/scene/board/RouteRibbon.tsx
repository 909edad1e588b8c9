import { useMemo } from 'react'
import { distinctHexes, type Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import { pointAlong } from '../../../rules/battle/walk'
import { useDraw } from '../draw/useDraw'
import { placeAt, placeBetween, stepTowards, yawTowards } from '../space'
import { drawHexMark } from './drawHexMark'

interface RouteRibbonProps {
  hexes: readonly Hex[]
  colour: string
  opacity: number
  bold?: boolean
  /** Which steps to draw, by the hex that they are on. All of them by default. */
  only?: (at: Hex) => boolean
}

const DOTS_PER_HEX = 3
const DOTS_PER_ARROW = 3
const HEXES_PER_SECOND = 0.55
/** Each dot lies between the points this far behind and ahead of it, which rounds the corners. */
const ROUNDING = 0.3
/** Keeping to the right parts the two ways of a path that is walked there and back. */
const KEEP_RIGHT = 0.2

/** A trodden path, with dots and arrowheads flowing along it. */
export function RouteRibbon({ hexes, colour, opacity, bold, only }: RouteRibbonProps): null {
  const trodden = useMemo(() => distinctHexes(hexes), [hexes])

  useDraw((paint, { idle }) => {
    for (const at of trodden) {
      if (!only || only(at))
        drawHexMark(paint, 'hex', at, { colour, opacity: opacity * (bold ? 0.6 : 0.17), swell: 0.98 })
    }

    const weight = bold ? 1.35 : 1
    const last = hexes.length - 1
    const flow = (idle * HEXES_PER_SECOND) % (DOTS_PER_ARROW / DOTS_PER_HEX)
    for (let dot = -DOTS_PER_ARROW; dot < last * DOTS_PER_HEX; dot++) {
      const progress = dot / DOTS_PER_HEX + flow
      const on = hexes[Math.round(progress)]
      if (!on || progress < 0 || progress > last || (only && !only(on))) continue
      const behind = placeAt(pointAlong(hexes, clamp(progress - ROUNDING, 0, last)))
      const ahead = placeAt(pointAlong(hexes, clamp(progress + ROUNDING, 0, last)))
      const yaw = yawTowards(behind, ahead)
      const at = stepTowards(placeBetween(behind, ahead, 0.5), yaw - Math.PI / 2, KEEP_RIGHT)
      if (dot % DOTS_PER_ARROW === 0)
        paint.decal('arrow', { at, size: 0.46 * weight, spin: yaw + Math.PI, colour, opacity })
      else paint.decal('disc', { at, size: 0.16 * weight, colour, opacity: opacity * 0.85 })
    }
  })

  return null
}
