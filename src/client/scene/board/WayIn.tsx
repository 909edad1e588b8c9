import { useThree } from '@react-three/fiber'
import type { Hex } from '../../../lib/hex'
import type { Battle } from '../../../rules/battle/battle'
import { edgeTowards } from '../camera/moves'
import type { Pixel } from '../camera/optics'
import { useRig } from '../camera/rigContext'
import { useDraw } from '../draw/useDraw'
import { placeOf } from '../space'
import { strayOf } from './strayOf'

const COLOUR = '#ff9a80'
/** In pixels. The badge trails the arrow. */
const SIZES = { arrow: 40, badge: 34, trail: 30 }

/** An arrow at the edge of what the panels leave free points to the torii, or to the enemies, while out of sight. */
export function WayIn({ entry, battle }: { entry: Hex; battle: Battle | undefined }): null {
  const rig = useRig()
  const canvas = useThree(({ gl }) => gl.domElement)

  function isFree({ x, y }: Pixel): boolean {
    const { left, top } = canvas.getBoundingClientRect()
    return document.elementFromPoint(left + x, top + y) === canvas
  }

  useDraw((paint, { idle }) => {
    const { view, lens } = rig
    const sought = battle?.enemies.length ? strayOf(battle.enemies, view, lens) : placeOf(entry)
    const edge = sought && !rig.flying && edgeTowards(lens, rig.pixelOf(sought), isFree)
    if (!edge) return
    const [right, up] = [edge.x - lens.width / 2, lens.height / 2 - edge.y]
    const bearing = Math.atan2(up, right)
    const sign = (size: number, back: number) => ({
      at: view.focus,
      size: size / view.scale,
      right: (right - Math.cos(bearing) * back) / view.scale,
      up: (up - Math.sin(bearing) * back) / view.scale,
      colour: COLOUR,
    })
    paint.signs.draw('arrow', { ...sign(SIZES.arrow, Math.sin(idle * 4) * 3), spin: bearing - Math.PI / 2 })
    paint.signs.draw(battle ? 'spirit' : 'torii', sign(SIZES.badge, SIZES.trail))
  })

  return null
}
