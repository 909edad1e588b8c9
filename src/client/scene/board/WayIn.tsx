import type { Hex } from '../../../lib/hex'
import type { Battle } from '../../../rules/battle/battle'
import { useRig } from '../camera/rigContext'
import { useDraw } from '../draw/useDraw'
import { placeOf } from '../space'
import { strayOf } from './strayOf'
import { useEdgeArrow } from './useEdgeArrow'

const COLOUR = '#ff9a80'

/** An arrow points to the torii, or to the enemies, while they are out of sight. */
export function WayIn({ entry, battle }: { entry: Hex; battle: Battle | undefined }): null {
  const rig = useRig()
  const pointTo = useEdgeArrow()

  useDraw((paint) => {
    const sought = battle?.enemies.length ? strayOf(battle.enemies, rig.view, rig.lens) : placeOf(entry)
    const badge = sought && pointTo(sought, COLOUR)
    if (badge) paint.signs.draw(battle ? 'spirit' : 'torii', badge)
  })

  return null
}
