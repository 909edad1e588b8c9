import {
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  Mesh,
  type BufferGeometry,
  type InterleavedBuffer,
  type Material,
} from 'three'
import { interleave, type Layout } from './interleave'

const FIRST_CAPACITY = 32

/** Any number of copies of one shape in one draw call. It grows as needed, and costs nothing while empty. */
export class Instances extends Mesh<InstancedBufferGeometry, Material> {
  private readonly layout: Layout
  private buffer: InterleavedBuffer

  constructor(shape: BufferGeometry, material: Material, layout: Layout) {
    super(new InstancedBufferGeometry(), material)
    for (const [name, attribute] of Object.entries(shape.attributes)) this.geometry.setAttribute(name, attribute)
    this.layout = layout
    this.buffer = interleave(this.geometry, layout, FIRST_CAPACITY, InstancedInterleavedBuffer)
    this.frustumCulled = false
    this.matrixAutoUpdate = false
    this.empty()
  }

  empty(): void {
    this.geometry.instanceCount = 0
    this.visible = false
  }

  push(...values: number[]): void {
    const index = this.geometry.instanceCount++
    if (index === this.buffer.count) this.grow()
    this.buffer.array.set(values, index * this.buffer.stride)
    this.buffer.needsUpdate = true
    this.visible = true
  }

  private grow(): void {
    const { array, count } = this.buffer
    // The renderer remembers a geometry's capacity, and holds its buffers, until it is disposed.
    this.geometry.dispose()
    this.buffer = interleave(this.geometry, this.layout, count * 2, InstancedInterleavedBuffer)
    this.buffer.array.set(array)
  }
}
