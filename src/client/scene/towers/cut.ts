import { Box3, Vector3, type BufferGeometry } from 'three'
import { mix } from '../draw/rgb'
import { joined, piece, type Piece, type Placing } from '../draw/sculpt'
import { PALETTE } from '../palette'

const EDGE = 0.035

/** A slightly larger copy turned inside out, of which only a rim shows round the shape. */
function shellOf(shape: BufferGeometry): BufferGeometry {
  const shell = shape.clone()
  const box = new Box3().setFromArray(shell.getAttribute('position').array)
  const [centre, span] = [box.getCenter(new Vector3()), box.getSize(new Vector3())]
  const { x, y, z } = span
    .clone()
    .addScalar(EDGE * 2)
    .divide(span)
  const corners = shell.index?.array ?? Array.from({ length: shell.getAttribute('position').count }, (_, i) => i)
  return shell
    .center()
    .scale(x, y, z)
    .translate(centre.x, centre.y, centre.z)
    .setIndex([...corners].reverse())
}

/** A shape cut from a gem: deep at the bottom, pale at the top, glittering, and edged so as to stand out in a crowd. */
export const cut = (shape: BufferGeometry, colour: string, placing: Placing = {}): Piece =>
  joined(
    piece(shape, [mix(colour, '#2a1560', 0.22), mix(colour, PALETTE.white, 0.2)], { ...placing, sparkle: 1 }),
    // The shell comes second, so that it does not darken a stone that is see-through.
    piece(shellOf(shape), mix(colour, '#140a38', 0.78), { ...placing, glow: 1 }),
  )
