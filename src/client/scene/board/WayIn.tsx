import type { Hex } from '../../../lib/hex'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import { groundHit } from '../camera/optics'
import { edgeTowards } from '../camera/moves'
import { useDraw } from '../draw/useDraw'
import { placeOf } from '../space'

const COLOUR = '#ff9a80'

/** While the torii is out of sight, its sign at the edge of the picture points to where the enemies come from. */
export function WayIn({ entry }: { entry: Hex }): null {
  const rig = useRig()
  const signScale = useSignScale()

  useDraw((paint) => {
    const edge = edgeTowards(rig.lens, rig.pixelOf(placeOf(entry)))
    const at = edge && groundHit(rig.rayThrough(edge))
    if (!at) return
    const size = 1.3 * signScale()
    const bearing = Math.atan2(rig.lens.height / 2 - edge.y, edge.x - rig.lens.width / 2)
    const [right, up] = [Math.cos(bearing) * size * 0.7, Math.sin(bearing) * size * 0.7]
    paint.signs.draw('arrow', { at, size: size * 0.45, right, up, spin: bearing - Math.PI / 2, colour: COLOUR })
    paint.signs.draw('torii', { at, size, colour: COLOUR })
  })

  return null
}
