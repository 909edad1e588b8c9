import { BufferAttribute, BufferGeometry, Mesh, InterleavedBuffer, type Material } from 'three'
import { interleave, type Layout } from './interleave'

const FIRST_CAPACITY = 64
const CORNERS = [-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0]
const TRIANGLES = [0, 1, 2, 0, 2, 3]

/**
 * Any number of unit squares in one draw call. They are written out corner by corner rather than instanced, since
 * software rendering and some phones pay more for an instance than for four vertices.
 */
export class Quads extends Mesh<BufferGeometry, Material> {
  private readonly layout: Layout
  private buffer: InterleavedBuffer
  private used = 0
  /** Filled in place, since a frame has thousands of squares. */
  protected readonly next: Float32Array

  constructor(material: Material, layout: Layout) {
    super(new BufferGeometry(), material)
    this.layout = layout
    this.buffer = this.allocate(FIRST_CAPACITY)
    this.next = new Float32Array(this.buffer.stride)
    this.frustumCulled = false
  }

  empty(): void {
    this.used = 0
  }

  /** The renderer calls this when a frame has been drawn into the layers, before it looks at any geometry. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    this.visible = this.buffer.needsUpdate = this.used > 0
    this.geometry.setDrawRange(0, this.used * TRIANGLES.length)
    this.buffer.clearUpdateRanges()
    this.buffer.addUpdateRange(0, this.used * 4 * this.buffer.stride)
  }

  /** Adds a square, with the numbers that are now in `next` at each of its corners. */
  protected push(): void {
    if (this.used * 4 === this.buffer.count) this.grow()
    const { array, stride } = this.buffer
    const first = this.used++ * 4 * stride
    // For so few numbers a loop is quicker than `set`.
    for (let from = 0, to = first; from < stride; from++, to++)
      array[to] = array[to + stride] = array[to + 2 * stride] = array[to + 3 * stride] = this.next[from] ?? 0
  }

  private grow(): void {
    const { array } = this.buffer
    this.geometry.dispose()
    this.buffer = this.allocate(this.used * 2)
    this.buffer.array.set(array)
  }

  private allocate(capacity: number): InterleavedBuffer {
    const quads = Array.from({ length: capacity }, (_, quad) => quad)
    this.geometry.setIndex(quads.flatMap((quad) => TRIANGLES.map((corner) => quad * 4 + corner)))
    this.geometry.setAttribute('position', new BufferAttribute(new Float32Array(quads.flatMap(() => CORNERS)), 3))
    return interleave(this.geometry, this.layout, capacity * 4, InterleavedBuffer)
  }
}
