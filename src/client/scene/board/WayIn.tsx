import type { Hex } from '../../../lib/hex'
import type { Battle } from '../../../rules/battle/battle'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import { groundHit } from '../camera/optics'
import { edgeTowards } from '../camera/moves'
import { useDraw } from '../draw/useDraw'
import { placeOf } from '../space'
import { strayOf } from './strayOf'

const COLOUR = '#ff9a80'

/** A sign at the edge of the picture points to the torii, or in a wave to the enemies, while they are out of sight. */
export function WayIn({ entry, battle }: { entry: Hex; battle: Battle | undefined }): null {
  const rig = useRig()
  const signScale = useSignScale()

  useDraw((paint) => {
    const sought = battle?.enemies.length ? strayOf(battle.enemies, rig.view, rig.lens) : placeOf(entry)
    const edge = sought && edgeTowards(rig.lens, rig.pixelOf(sought))
    const at = edge && groundHit(rig.rayThrough(edge))
    if (!at || rig.flying) return
    const size = 1.3 * signScale()
    const bearing = Math.atan2(rig.lens.height / 2 - edge.y, edge.x - rig.lens.width / 2)
    const [right, up] = [Math.cos(bearing) * size * 0.75, Math.sin(bearing) * size * 0.75]
    paint.signs.draw('arrow', { at, size: size * 0.6, right, up, spin: bearing - Math.PI / 2, colour: COLOUR })
    paint.signs.draw(battle ? 'spirit' : 'torii', { at, size, colour: COLOUR })
  })

  return null
}
