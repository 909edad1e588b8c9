import type { Supply } from '../../../rules/energy/supply'
import type { Tower } from '../../../rules/run'
import { eyeOf } from '../camera/optics'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { Marks } from '../contract'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf, stepTowards } from '../space'
import { badgeOf, signsOf } from './badges'
import { drawHexMark } from './drawHexMark'

interface TowerBadgesProps {
  towers: readonly Tower[]
  supplies: ReadonlyMap<number, Supply>
  marks: Marks
  /** In a wave a sign is small and sits on its plinth, where enemies pass in front of it. */
  quiet: boolean
}

/** Outlines and signs on the towers that are dark, undecided, kept, craftable, wanted for the goal or picked as ingredients. */
export function TowerBadges({ towers, supplies, marks, quiet }: TowerBadgesProps): null {
  const rig = useRig()
  const signScale = useSignScale()

  useDraw((paint) => {
    const size = 0.52 * signScale()
    const eye = eyeOf(rig.view, rig.lens)
    for (const tower of towers) {
      const badge = badgeOf(tower.id, marks)
      if (badge) {
        const { colour } = badge
        drawHexMark(paint, 'hex', tower.at, { colour, opacity: 0.35 })
        drawHexMark(paint, 'hexOutline', tower.at, { colour })
      } else if (tower.fresh) {
        drawHexMark(paint, 'hexCorners', tower.at, { colour: PALETTE.paper })
      }
      const dark = tower.kind !== 'WALL' && !supplies.has(tower.id)
      if (!badge && !dark) continue
      const at = placeOf(tower.at)
      for (const [row, { glyph, colour }] of signsOf(badge, dark).entries()) {
        if (quiet) paint.air.draw(glyph, { at: stepTowards(at, rig.view.yaw, 0.7, 0.4), size: 0.42, colour })
        else if (!paint.isScreened(at, eye))
          paint.signs.draw(glyph, { at, size, colour, right: 0.5, up: row * size - 0.34 })
      }
    }
  })

  return null
}
