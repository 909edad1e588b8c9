import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  Mesh,
  RGBAFormat,
  Sphere,
  type ShaderMaterial,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { figureMaterial, type Surface } from './figureMaterial'
import type { Model } from './Figures'
import { numbersOf, type Pose } from './pose'

/** The poses lie on a texture, four texels to a row. This is enough for three parts on every tile. */
const CAPACITY = 2048
const TEXELS = 4

/**
 * Solid things that stay from frame to frame, such as towers: one draw call, however many models there are. They may
 * move freely, but their shapes are joined anew whenever the models, or their order, change.
 */
export class Fixtures extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly numbers = new Float32Array(CAPACITY * TEXELS * 4)
  private readonly poses = new DataTexture(this.numbers, TEXELS, CAPACITY, RGBAFormat, FloatType)
  private readonly shapes = new Map<Model, BufferGeometry>()
  private joined: readonly Model[] = []
  private drawn: Model[] = []

  constructor(surface: Surface = 'transparent') {
    super()
    this.material = figureMaterial(surface, this.poses)
    this.frustumCulled = false
  }

  draw(model: Model, pose: Pose): void {
    if (this.drawn.length < CAPACITY) this.numbers.set(numbersOf(pose), (this.drawn.push(model) - 1) * TEXELS * 4)
  }

  empty(): void {
    this.drawn = []
  }

  /** The renderer calls this when a frame has been drawn into the layers, before it looks at any geometry. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    const { drawn, joined } = this
    this.visible = this.poses.needsUpdate = drawn.length > 0
    if (!this.visible || (drawn.length === joined.length && drawn.every((model, row) => model === joined[row]))) return
    this.geometry.dispose()
    this.geometry = this.join(drawn)
    this.joined = drawn
  }

  release(): void {
    for (const held of [this.geometry, this.material, this.poses]) held.dispose()
  }

  private join(models: readonly Model[]): BufferGeometry {
    const shapes = models.map((model) => {
      const shape = this.shapes.get(model) ?? model()
      this.shapes.set(model, shape)
      return shape
    })
    const whole = mergeGeometries(shapes, true)
    const rows = new Float32Array(whole.getAttribute('position').count)
    for (const [row, { start, count }] of whole.groups.entries()) rows.fill(row, start, start + count)
    // Sorting would otherwise measure every vertex, and to no purpose.
    whole.boundingSphere = new Sphere()
    return whole.setAttribute('row', new BufferAttribute(rows, 1))
  }
}
