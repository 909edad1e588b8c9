import { ShaderMaterial } from 'three'
import { Quads } from '../draw/Quads'
import type { Place } from '../space'
import { fragmentShader, LOOKS, PERIOD, vertexShader } from './shaders'

export interface Patch {
  look: keyof typeof LOOKS
  at: Place
  /** A puddle's radius, or a flame's height. */
  size: number
  /** A bit for each of `DIRECTIONS` in which it runs into a neighbour. */
  joins?: number
  /** It burns, or carries current. */
  lit?: boolean
  opacity: number
}

/** Puddles and their flames, in one draw call. Later ones cover earlier ones. */
export class Liquids extends Quads {
  private readonly time

  constructor() {
    const time = { value: 0 }
    const blend = { transparent: true, premultipliedAlpha: true, depthWrite: false }
    super(new ShaderMaterial({ vertexShader, fragmentShader, uniforms: { time }, ...blend }), { place: 4, style: 4 })
    this.time = time
  }

  begin(seconds: number): void {
    this.empty()
    this.time.value = seconds % PERIOD
  }

  draw({ look, at, size, joins = 0, lit = false, opacity }: Patch): void {
    this.next.set([at.x, at.y, at.z, size, LOOKS[look], joins, Number(lit), opacity])
    this.push()
  }

  release(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}
