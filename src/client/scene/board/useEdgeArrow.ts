import { useThree } from '@react-three/fiber'
import { edgeTowards } from '../camera/moves'
import type { Pixel } from '../camera/optics'
import { useRig } from '../camera/rigContext'
import type { Sprite } from '../draw/Sprites'
import { useStage } from '../draw/stageContext'
import type { Place } from '../space'

/** In pixels. The badge trails the arrow. */
const SIZES = { arrow: 40, badge: 34, trail: 30 }

/** Draws an arrow at the edge of what the panels leave free, if a place is out of sight, and gives its badge's spot. */
export function useEdgeArrow(): (sought: Place, colour: string) => Sprite | undefined {
  const rig = useRig()
  const { paint, clock } = useStage()
  const canvas = useThree(({ gl }) => gl.domElement)

  function isFree({ x, y }: Pixel): boolean {
    const { left, top } = canvas.getBoundingClientRect()
    return document.elementFromPoint(left + x, top + y) === canvas
  }

  return (sought, colour) => {
    const { view, lens } = rig
    const edge = !rig.flying && edgeTowards(lens, rig.pixelOf(sought), isFree)
    if (!edge) return undefined
    const [right, up] = [edge.x - lens.width / 2, lens.height / 2 - edge.y]
    const bearing = Math.atan2(up, right)
    const sign = (size: number, back: number): Sprite => ({
      at: view.focus,
      size: size / view.scale,
      right: (right - Math.cos(bearing) * back) / view.scale,
      up: (up - Math.sin(bearing) * back) / view.scale,
      colour,
    })
    paint.signs.draw('arrow', { ...sign(SIZES.arrow, Math.sin(clock.idle * 4) * 3), spin: bearing - Math.PI / 2 })
    return sign(SIZES.badge, SIZES.trail)
  }
}
