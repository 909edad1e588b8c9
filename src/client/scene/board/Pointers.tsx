import { FIRST_QUALITY } from '../../../content/qualities'
import type { Marks } from '../contract'
import type { Painter } from '../draw/Painter'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { drawTower } from '../towers/drawTower'
import { plinth, roughStone } from '../towers/stoneModels'
import { sizeOf } from '../towers/towerLooks'
import { drawHexMark } from './drawHexMark'

const TONES = { neutral: PALETTE.paper, allowed: PALETTE.allowed, refused: PALETTE.refused }

function drawGhost(paint: Painter, { at, kind }: NonNullable<Marks['ghost']>, time: number): void {
  const miner = { kind: 'MINER', quality: FIRST_QUALITY, at } as const
  const stance = { at: placeOf(at), size: sizeOf(miner), opacity: 0.78, flash: 0.25 }
  if (kind === 'miner') return drawTower(paint, miner, stance, time, 0)
  paint.figures.draw(plinth, stance)
  paint.figures.draw(roughStone, { ...stance, at: placeOf(at, 1.3 + Math.sin(time * 3) * 0.06), yaw: time })
}

/** What the player is pointing at, has selected, or is invited to point at. */
export function Pointers({ marks: { cursor, ghost, selected, invited } }: { marks: Marks }): null {
  useDraw((paint, { idle }) => {
    const beat = Math.sin(idle * 4)
    for (const at of invited) {
      drawHexMark(paint, 'hexCorners', at, { colour: PALETTE.flame, swell: 1 + beat * 0.04 })
    }
    if (selected) {
      drawHexMark(paint, 'hex', selected, { colour: PALETTE.selected, opacity: 0.35 })
      drawHexMark(paint, 'hexOutline', selected, { colour: PALETTE.selected, swell: 1.1 })
    }
    if (cursor) {
      const colour = TONES[cursor.tone]
      drawHexMark(paint, 'hex', cursor.at, { colour, opacity: cursor.tone === 'neutral' ? 0.14 : 0.3 })
      drawHexMark(paint, 'hexOutline', cursor.at, { colour })
      if (cursor.tone === 'refused') paint.signs.draw('cross', { at: placeOf(cursor.at, 0.1), size: 0.8, colour })
    }
    if (ghost) drawGhost(paint, ghost, idle)
  })

  return null
}
