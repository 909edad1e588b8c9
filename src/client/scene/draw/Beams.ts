import { DoubleSide, ShaderMaterial } from 'three'
import type { Place } from '../space'
import { Quads } from './Quads'
import { rgb } from './rgb'

interface Beam {
  width: number
  colour: string
  opacity?: number
  /** How white its core burns, from 0 to 1. */
  heat?: number
  /** Makes it a trail, which thins to nothing towards where it came from. */
  tapered?: boolean
}

const vertexShader = /* glsl */ `
  attribute vec3 start;
  attribute vec3 end;
  attribute vec4 tint;
  attribute vec3 style; // width, heat, tapered

  varying float across;
  varying float heat;
  varying vec4 colour;

  void main() {
    float along = position.x + 0.5;
    vec3 from = (viewMatrix * vec4(start, 1.0)).xyz;
    vec3 to = (viewMatrix * vec4(end, 1.0)).xyz;
    vec3 seen = mix(from, to, along);
    vec3 side = cross(to - from, isOrthographic ? vec3(0.0, 0.0, -1.0) : seen);
    across = position.y * 2.0;
    heat = style.y;
    colour = vec4(tint.rgb, tint.a * mix(1.0, along, style.z));
    gl_Position = projectionMatrix * vec4(seen + side / max(length(side), 1e-5) * position.y * style.x, 1.0);
  }
`

const fragmentShader = /* glsl */ `
  varying float across;
  varying float heat;
  varying vec4 colour;

  void main() {
    float inside = max(1.0 - abs(across), 0.0);
    float core = smoothstep(0.55, 0.78, inside);
    float halo = inside * inside * 0.8;
    vec3 light = colour.rgb * max(core, halo) + heat * smoothstep(0.75, 1.0, inside);
    gl_FragColor = vec4(light, max(core, halo * 0.5)) * colour.a;
  }
`

/** Lines of light with a solid core and a soft halo, in one draw call. */
export class Beams extends Quads {
  constructor() {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    })
    super(material, { start: 3, end: 3, tint: 4, style: 3 })
  }

  draw(from: Place, to: Place, { width, colour, opacity = 1, heat = 0, tapered = false }: Beam): void {
    const { r, g, b } = rgb(colour)
    const { next } = this
    next[0] = from.x
    next[1] = from.y
    next[2] = from.z
    next[3] = to.x
    next[4] = to.y
    next[5] = to.z
    next[6] = r
    next[7] = g
    next[8] = b
    next[9] = opacity
    next[10] = width
    next[11] = heat
    next[12] = Number(tapered)
    this.push()
  }
}
