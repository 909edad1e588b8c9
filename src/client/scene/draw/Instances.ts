import {
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  Mesh,
  type BufferGeometry,
  type InterleavedBuffer,
  type Material,
} from 'three'
import { interleave } from './interleave'
import { POSE_LAYOUT, writePose, type Pose } from './pose'

const FIRST_CAPACITY = 32

/** Any number of copies of one shape in one draw call. It grows as needed, and costs nothing while empty. */
export class Instances extends Mesh<InstancedBufferGeometry, Material> {
  private buffer: InterleavedBuffer

  constructor(shape: BufferGeometry, material: Material) {
    super(new InstancedBufferGeometry(), material)
    for (const [name, attribute] of Object.entries(shape.attributes)) this.geometry.setAttribute(name, attribute)
    this.buffer = interleave(this.geometry, POSE_LAYOUT, FIRST_CAPACITY, InstancedInterleavedBuffer)
    this.frustumCulled = false
    this.empty()
  }

  empty(): void {
    this.geometry.instanceCount = 0
    this.visible = false
  }

  push(pose: Pose): void {
    const index = this.geometry.instanceCount++
    if (index === this.buffer.count) this.grow()
    writePose(this.buffer.array, index * this.buffer.stride, pose)
    this.buffer.needsUpdate = true
    this.visible = true
  }

  private grow(): void {
    const { array, count } = this.buffer
    // The renderer remembers a geometry's capacity, and holds its buffers, until it is disposed.
    this.geometry.dispose()
    this.buffer = interleave(this.geometry, POSE_LAYOUT, count * 2, InstancedInterleavedBuffer)
    this.buffer.array.set(array)
  }
}
