import type { Tower } from '../../../rules/run'
import { useSignScale } from '../camera/useSignScale'
import type { Marks } from '../contract'
import type { Glyph } from '../draw/glyphs'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { heightOf } from '../towers/towerLooks'
import { drawHexMark } from './drawHexMark'

/** Outlines and signs on the towers that are undecided, kept, craftable, wanted for the goal or picked as ingredients. */
export function TowerBadges({ towers, marks }: { towers: readonly Tower[]; marks: Marks }): null {
  const signScale = useSignScale()

  useDraw((paint, { idle }) => {
    const size = 0.72 * signScale()
    for (const tower of towers) {
      // On the tower's shoulder: above its head a sign would seem to mark the hex behind.
      const badge = (glyph: Glyph, colour: string, right = 0): void =>
        paint.signs.draw(glyph, {
          at: placeOf(tower.at, heightOf(tower) * 0.6),
          size,
          colour,
          right: size * 0.55 + right,
        })
      const kept = marks.kept.includes(tower.id)
      const ingredient = marks.ingredients.indexOf(tower.id)

      if (ingredient >= 0) {
        drawHexMark(paint, 'hex', tower.at, { colour: PALETTE.ingredient, opacity: 0.45 })
        drawHexMark(paint, 'hexOutline', tower.at, { colour: PALETTE.ingredient, swell: 1.04 })
        badge(ingredient === 0 ? 'star' : 'plus', PALETTE.ingredient, kept ? -size * 1.1 : 0)
      } else if (marks.craftable.includes(tower.id)) {
        drawHexMark(paint, 'hexOutline', tower.at, { colour: PALETTE.allowed, swell: 1.03 + Math.sin(idle * 3) * 0.03 })
      } else if (tower.fresh) {
        drawHexMark(paint, kept ? 'hexOutline' : 'hexCorners', tower.at, { colour: PALETTE.paper, opacity: 0.85 })
      }
      if (marks.goal?.includes(tower.id)) {
        drawHexMark(paint, 'hex', tower.at, { colour: PALETTE.goal, opacity: 0.4 })
        badge('flag', PALETTE.goal, kept || ingredient >= 0 ? -size : 0)
      }
      if (kept) badge('tick', PALETTE.selected)
    }
  })

  return null
}
