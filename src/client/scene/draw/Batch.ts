import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type BufferGeometry,
  type Material,
} from 'three'
import { sum } from '../../../lib/maths'

/** The attributes that each instance has, with their sizes, in the order in which `push` takes them. */
type Layout = Readonly<Record<string, number>>

const FIRST_CAPACITY = 32

/** Any number of copies of one shape in one draw call. It grows as needed, and costs nothing while empty. */
export class Batch extends Mesh<InstancedBufferGeometry, Material> {
  private readonly layout: Layout
  private buffer: InstancedInterleavedBuffer

  constructor(shape: BufferGeometry, material: Material, layout: Layout) {
    super(new InstancedBufferGeometry(), material)
    this.geometry.setIndex(shape.index)
    for (const [name, attribute] of Object.entries(shape.attributes)) this.geometry.setAttribute(name, attribute)
    this.layout = layout
    this.buffer = this.allocate(FIRST_CAPACITY)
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
    this.buffer = this.allocate(count * 2)
    this.buffer.array.set(array)
  }

  private allocate(capacity: number): InstancedInterleavedBuffer {
    const stride = sum(Object.values(this.layout))
    const buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride)
    buffer.setUsage(DynamicDrawUsage)
    let offset = 0
    for (const [name, size] of Object.entries(this.layout)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset))
      offset += size
    }
    return buffer
  }
}
