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
import { writePose, type Pose } from './pose'

/** The poses lie on a texture, which is sent whole in each frame and so starts small. WebGL promises 2,048 rows. */
const ROWS = { first: 32, most: 2048 }
const TEXELS_IN_ROW = 4
const NUMBERS_IN_ROW = TEXELS_IN_ROW * 4

const textureOf = (numbers: Float32Array): DataTexture =>
  new DataTexture(numbers, TEXELS_IN_ROW, numbers.length / NUMBERS_IN_ROW, RGBAFormat, FloatType)

/**
 * Solid things that stay from frame to frame, such as towers: one draw call, however many models there are. They may
 * move freely, but their shapes are joined anew whenever the models, or their order, change.
 */
export class Fixtures extends Mesh<BufferGeometry, ShaderMaterial> {
  private numbers = new Float32Array(ROWS.first * NUMBERS_IN_ROW)
  private readonly poses = { value: textureOf(this.numbers) }
  private readonly shapes = new Map<Model, BufferGeometry>()
  private joined: readonly Model[] = []
  private drawn: Model[] = []

  constructor(surface: Surface = 'transparent') {
    super()
    this.material = figureMaterial(surface, this.poses)
    this.frustumCulled = false
  }

  draw(model: Model, pose: Pose): void {
    if (this.drawn.length === ROWS.most) return
    const start = (this.drawn.push(model) - 1) * NUMBERS_IN_ROW
    if (start === this.numbers.length) this.grow()
    writePose(this.numbers, start, pose)
  }

  empty(): void {
    this.drawn = []
  }

  /** The renderer calls this when a frame has been drawn into the layers, before it looks at any geometry. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    const { drawn, joined } = this
    this.visible = this.poses.value.needsUpdate = drawn.length > 0
    if (!this.visible || (drawn.length === joined.length && drawn.every((model, row) => model === joined[row]))) return
    this.geometry.dispose()
    this.geometry = this.join(drawn)
    this.joined = drawn
  }

  release(): void {
    for (const held of [this.geometry, this.material, this.poses.value]) held.dispose()
  }

  private grow(): void {
    const { numbers, poses } = this
    this.numbers = new Float32Array(numbers.length * 2)
    this.numbers.set(numbers)
    poses.value.dispose()
    poses.value = textureOf(this.numbers)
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
