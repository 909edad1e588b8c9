import { DynamicDrawUsage, InterleavedBufferAttribute, type BufferGeometry, type InterleavedBuffer } from 'three'
import { sum } from '../../../lib/maths'

/** The names of a shader's attributes with their sizes, in the order in which they are written. */
export type Layout = Readonly<Record<string, number>>

/** Gives a geometry a layout's attributes, all in one new buffer that is expected to change often. */
export function interleave(
  geometry: BufferGeometry,
  layout: Layout,
  count: number,
  Buffer: new (array: Float32Array, stride: number) => InterleavedBuffer,
): InterleavedBuffer {
  const stride = sum(Object.values(layout))
  const buffer = new Buffer(new Float32Array(count * stride), stride).setUsage(DynamicDrawUsage)
  let offset = 0
  for (const [name, size] of Object.entries(layout)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset))
    offset += size
  }
  return buffer
}
