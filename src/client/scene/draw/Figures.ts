import { Euler, Group, Quaternion, type BufferGeometry, type Color, type Material } from 'three'
import type { Place } from '../space'
import { figureMaterial } from './figureMaterial'
import { Instances } from './Instances'
import { channelsOf } from './rgb'

/** Makes a model's geometry. It is called when the model is first drawn, and the function itself names the model. */
export type Model = () => BufferGeometry

export interface Pose {
  at: Place
  yaw?: number
  /** Positive lifts the nose. */
  pitch?: number
  roll?: number
  size?: number
  /** Multiplies the height alone. */
  stretch?: number
  /** Multiplies the model's colours: a brightness, or a colour. */
  tint?: number | Readonly<Color>
  opacity?: number
  /** How far it is blanched, from 0 to 1. */
  flash?: number
  /** How far its swinging pieces are swung, from −1 to 1. */
  swung?: number
}

const LAYOUT = { place: 3, turn: 4, size: 3, tint: 4, state: 2 }
const angles = new Euler(0, 0, 0, 'YXZ')
const turn = new Quaternion()

/** Solid things: one draw call for each model that is on show. */
export class Figures extends Group {
  private readonly batches = new Map<Model, Instances>()
  private readonly material: Material

  constructor({ transparent }: { transparent: boolean }) {
    super()
    this.material = figureMaterial(transparent)
  }

  draw(model: Model, pose: Pose): void {
    const {
      at,
      yaw = 0,
      pitch = 0,
      roll = 0,
      size = 1,
      stretch = 1,
      tint = 1,
      opacity = 1,
      flash = 0,
      swung = 0,
    } = pose
    const { x, y, z, w } = turn.setFromEuler(angles.set(-pitch, yaw, roll))
    const { r, g, b } = channelsOf(tint)
    this.batchOf(model).push(at.x, at.y, at.z, x, y, z, w, size, size * stretch, size, r, g, b, opacity, flash, swung)
  }

  empty(): void {
    for (const batch of this.batches.values()) batch.empty()
  }

  release(): void {
    for (const batch of this.batches.values()) batch.geometry.dispose()
    this.material.dispose()
  }

  private batchOf(model: Model): Instances {
    let batch = this.batches.get(model)
    if (!batch) {
      this.batches.set(model, (batch = new Instances(model(), this.material, LAYOUT)))
      this.add(batch)
    }
    return batch
  }
}
