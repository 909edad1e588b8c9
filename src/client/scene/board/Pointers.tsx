import { FIRST_QUALITY } from '../../../content/qualities'
import { sameHex } from '../../../lib/hex'
import { useRig } from '../camera/rigContext'
import type { Marks } from '../contract'
import type { Figures } from '../draw/Figures'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { drawTower } from '../towers/drawTower'
import { plinth, roughStone } from '../towers/stoneModels'
import { sizeOf } from '../towers/towerLooks'
import { aimsOffOre } from './badges'
import { drawHexMark } from './drawHexMark'

const TONES = { neutral: PALETTE.paper, allowed: PALETTE.allowed, refused: PALETTE.refused }

function drawGhost(layer: Figures, { at, kind }: NonNullable<Marks['ghost']>, time: number, viewYaw: number): void {
  const miner = { kind: 'MINER', quality: FIRST_QUALITY, at } as const
  const stance = { at: placeOf(at), size: sizeOf(miner), opacity: 0.78, flash: 0.25 }
  if (kind === 'miner') return drawTower(layer, miner, stance, time, viewYaw)
  layer.draw(plinth(FIRST_QUALITY), { ...stance, size: 0.85 })
  layer.draw(roughStone, { ...stance, at: placeOf(at, 0.95 + Math.sin(time * 3) * 0.06), yaw: time })
}

/** What the player is pointing at, has selected, or is invited to point at. */
export function Pointers({ marks }: { marks: Marks }): null {
  const { cursor, ghost, selected, invited, keeper, pours } = marks
  const offOre = aimsOffOre(marks)
  const rig = useRig()

  useDraw((paint, { idle }) => {
    const beat = Math.sin(idle * 4)
    for (const at of invited) {
      drawHexMark(paint, 'hexCorners', at, { colour: PALETTE.flame, swell: 1 + beat * 0.04 })
    }
    if (selected) {
      drawHexMark(paint, 'hex', selected, { colour: PALETTE.selected, opacity: 0.35 })
      paint.overlay.draw('hexCorners', { at: placeOf(selected), size: 2.6, colour: PALETTE.selected })
      paint.halo(placeOf(selected, 0.8), 4, PALETTE.selected, 0.5)
    }
    if (cursor) {
      const colour = offOre && cursor.tone === 'allowed' ? PALETTE.warning : TONES[cursor.tone]
      // A tint or a tick would hide the puddle that is being shown.
      const bare = pours?.faint && sameHex(pours.faint, cursor.at)
      if (!bare) drawHexMark(paint, 'hex', cursor.at, { colour, opacity: cursor.tone === 'neutral' ? 0.14 : 0.3 })
      // Seen through whatever stands there, or it would be lost in a crowded base.
      paint.overlay.draw('hexCursor', { at: placeOf(cursor.at), size: 2.25, colour })
      if (cursor.tone === 'allowed' && !ghost && !keeper && !bare)
        paint.signs.draw('tick', { at: placeOf(cursor.at, 0.1), size: 0.7, colour })
      if (cursor.tone === 'refused') paint.signs.draw('cross', { at: placeOf(cursor.at, 0.1), size: 0.8, colour })
    }
    if (ghost && offOre)
      paint.signs.draw('unlinked', { at: placeOf(ghost.at), size: 0.9, colour: PALETTE.warning, right: 0.6, up: -0.4 })
    if (ghost) drawGhost(paint.figures, ghost, idle, rig.view.yaw)
    if (ghost && paint.layered) drawGhost(paint.hiddenFigures, ghost, idle, rig.view.yaw)
  })

  return null
}
