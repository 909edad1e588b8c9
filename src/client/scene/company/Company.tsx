import { FIRST_QUALITY } from '../../../content/qualities'
import type { Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import type { Tower } from '../../../rules/run'
import { drawHexMark } from '../board/drawHexMark'
import { useEdgeArrow } from '../board/useEdgeArrow'
import { useSignScale } from '../camera/useSignScale'
import type { Company as People, SeatLook } from '../contract'
import type { Painter } from '../draw/Painter'
import { rgb } from '../draw/rgb'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { plinth, roughStone } from '../towers/stoneModels'
import { drawSeatMark } from './drawSeatMark'

const VEIL = rgb('#8a5ce0')
const RIPPLES_A_SECOND = 0.9

function drawVeiled(paint: Painter, at: Hex, time: number, signScale: number): void {
  const heart = placeOf(at, 0.95)
  paint.figures.draw(plinth(FIRST_QUALITY), { at: placeOf(at), size: 0.92 })
  paint.figures.draw(roughStone, { at: heart, size: 1.3, yaw: time * 3, tint: VEIL })
  paint.halo(heart, 3, PALETTE.blink, 0.6)
  paint.signs.draw('?', { at: heart, size: 0.7 * signScale, colour: PALETTE.paper })
}

function drawPing(paint: Painter, at: Hex, look: SeatLook, time: number, signScale: number): void {
  const { colour } = look
  const spread = (time * RIPPLES_A_SECOND) % 1
  paint.overlay.draw('hexCursor', { at: placeOf(at), size: 2.25, colour })
  paint.overlay.draw('ring', { at: placeOf(at), size: 2.6 + spread * 4, colour, opacity: 1 - spread })
  paint.beams.draw(placeOf(at, 5), placeOf(at), { width: 1.6, colour, opacity: 0.4, tapered: true })
  const top = placeOf(at, 1.6)
  paint.signs.draw('pointer', { at: top, size: 0.8 * signScale, colour })
  drawSeatMark(paint.signs, look, { at: top, size: 0.9 * signScale, up: 0.6 * signScale })
}

/** What only a match has: stones not yet revealed, whose each tower is, and where the team points. */
export default function Company({ towers, looks, pings }: People & { towers: readonly Tower[] }): null {
  const signScale = useSignScale()
  const pointTo = useEdgeArrow()
  const { calm } = useStage()

  useDraw((paint, clock) => {
    const time = calm ? 0 : clock.now
    if (!calm && (pings.length > 0 || towers.some(({ veiled }) => veiled))) clock.keepBusy(0.1)

    for (const { at, owner, veiled } of towers) {
      if (veiled) drawVeiled(paint, at, time, signScale())
      if (owner === undefined) continue
      const look = required(looks[owner], 'seat')
      drawHexMark(paint, 'hexOutline', at, { colour: look.colour, opacity: 0.85, swell: 0.94 })
      drawSeatMark(paint.signs, look, { at: placeOf(at), size: 0.4 * signScale(), right: -0.5, up: -0.34 })
    }
    for (const { seat, at } of pings) {
      const look = required(looks[seat], 'seat')
      drawPing(paint, at, look, time, signScale())
      const badge = pointTo(placeOf(at), look.colour)
      if (badge) drawSeatMark(paint.signs, look, badge)
    }
  })

  return null
}
