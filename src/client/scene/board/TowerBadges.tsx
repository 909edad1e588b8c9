import type { Tower } from '../../../rules/run'
import { useSignScale } from '../camera/useSignScale'
import type { Marks } from '../contract'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { heightOf } from '../towers/towerLooks'
import { badgesOf } from './badges'
import { drawHexMark } from './drawHexMark'

/** Outlines and signs on the towers that are undecided, kept, craftable, wanted for the goal or picked as ingredients. */
export function TowerBadges({ towers, marks }: { towers: readonly Tower[]; marks: Marks }): null {
  const signScale = useSignScale()

  useDraw((paint) => {
    const size = 0.7 * signScale()
    for (const tower of towers) {
      const badges = badgesOf(tower.id, marks)
      const colour = badges[0]?.colour
      if (colour) {
        drawHexMark(paint, 'hex', tower.at, { colour, opacity: 0.35 })
        drawHexMark(paint, 'hexOutline', tower.at, { colour })
      } else if (tower.fresh) {
        drawHexMark(paint, 'hexCorners', tower.at, { colour: PALETTE.paper })
      }
      for (const [index, { glyph, colour }] of badges.entries()) {
        // On the tower's shoulder: above its head a sign would seem to mark the hex behind.
        const at = placeOf(tower.at, heightOf(tower) * 0.55)
        paint.signs.draw(glyph, { at, size, colour, right: -0.55, up: -index * size * 0.9 })
      }
    }
  })

  return null
}
