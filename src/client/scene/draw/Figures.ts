import { Group, type BufferGeometry, type Material } from 'three'
import { figureMaterial, type Surface } from './figureMaterial'
import { Instances } from './Instances'
import type { Pose } from './pose'

/** Makes a model's geometry. It is called when the model is first drawn, and the function itself names the model. */
export type Model = () => BufferGeometry

export type { Pose }

/** Solid things: one draw call for each model that is on show. */
export class Figures extends Group {
  private readonly batches = new Map<Model, Instances>()
  private readonly material: Material

  constructor(surface: Surface) {
    super()
    this.material = figureMaterial(surface)
  }

  draw(model: Model, pose: Pose): void {
    this.batchOf(model).push(pose)
  }

  empty(): void {
    for (const batch of this.batches.values()) batch.empty()
  }

  /** Frees a model that will not be drawn for a while. */
  forget(model: Model): void {
    this.batches.get(model)?.removeFromParent().geometry.dispose()
    this.batches.delete(model)
  }

  release(): void {
    for (const batch of this.batches.values()) batch.geometry.dispose()
    this.material.dispose()
  }

  private batchOf(model: Model): Instances {
    let batch = this.batches.get(model)
    if (!batch) {
      this.batches.set(model, (batch = new Instances(model(), this.material)))
      this.add(batch)
    }
    return batch
  }
}
