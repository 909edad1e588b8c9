import { BufferAttribute, BufferGeometry, Matrix3, Matrix4, Vector3 } from 'three'
import { sum } from '../../../lib/maths'
import type { Model, Pose } from './Figures'
import { channelsOf } from './rgb'

export interface Prop extends Pick<Pose, 'at' | 'yaw' | 'size' | 'stretch' | 'tint'> {
  model: Model
}

const ATTRIBUTES = { position: 3, normal: 3, paint: 3, finish: 2, swing: 3 }

/** One geometry of many props, each moved to its place and tinted. */
export function bake(props: readonly Prop[]): BufferGeometry {
  const shapes = new Map([...new Set(props.map((prop) => prop.model))].map((model) => [model, model()]))
  const countOf = ({ model }: Prop): number => shapes.get(model)?.getAttribute('position').count ?? 0
  const total = sum(props.map(countOf))
  const baked = new BufferGeometry()

  for (const [name, itemSize] of Object.entries(ATTRIBUTES)) {
    const values = new Float32Array(total * itemSize)
    let offset = 0
    for (const prop of props) {
      const part = new BufferAttribute(values.subarray(offset, (offset += countOf(prop) * itemSize)), itemSize)
      part.set(shapes.get(prop.model)?.getAttribute(name).array ?? [])
      if (name === 'position') part.applyMatrix4(placementOf(prop))
      if (name === 'normal') part.applyNormalMatrix(new Matrix3().getNormalMatrix(placementOf(prop)))
      if (name === 'paint') part.applyMatrix3(tintingOf(prop))
    }
    baked.setAttribute(name, new BufferAttribute(values, itemSize))
  }
  return baked
}

const placementOf = ({ at, yaw = 0, size = 1, stretch = 1 }: Prop): Matrix4 =>
  new Matrix4()
    .makeRotationY(yaw)
    .scale(new Vector3(size, size * stretch, size))
    .setPosition(at.x, at.y, at.z)

function tintingOf({ tint = 1 }: Prop): Matrix3 {
  const { r, g, b } = channelsOf(tint)
  return new Matrix3(r, 0, 0, 0, g, 0, 0, 0, b)
}
