import { LinearMipmapNearestFilter, RepeatWrapping, type ShaderMaterialParameters, type Texture } from 'three'
import { FULL_TURN } from '../../../lib/maths'
import { paintTexture } from '../draw/paintTexture'
import { chance } from '../noise'

const PIXELS = 512
const DABS = 5000

/** A dab that may hang over an edge is made again at the opposite one. */
const copiesOf = (at: number, reach: number): number[] =>
  [at - PIXELS, at, at + PIXELS].filter((copy) => copy > -reach && copy < PIXELS + reach)

/** Dabs of a brush, large ones first, that repeat without a seam. Red frays the moss's edge, and green mottles. */
function paintDabs(pen: CanvasRenderingContext2D): void {
  pen.fillStyle = '#808000'
  pen.fillRect(0, 0, PIXELS, PIXELS)
  for (let dab = 0; dab < DABS; dab++) {
    const length = 4 + 28.5 * (1 - dab / DABS) ** 9
    pen.fillStyle = `rgba(${chance(dab, 3) * 255},${chance(dab, 4) * 255},0,0.5)`
    for (const x of copiesOf(chance(dab, 1) * PIXELS, length)) {
      for (const y of copiesOf(chance(dab, 2) * PIXELS, length)) {
        pen.beginPath()
        pen.ellipse(x, y, length, length * 0.61, dab, 0, FULL_TURN)
        pen.fill()
      }
    }
  }
}

export const paintGrain = (): Texture =>
  Object.assign(paintTexture(PIXELS, paintDabs), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapNearestFilter,
  })

const vertexShader = /* glsl */ `
  attribute vec3 paint;
  attribute vec4 light; // lamplight, moss

  varying vec3 spot;
  varying vec3 stone;
  varying vec3 moss;

  void main() {
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
    spot = vec3(position.xz / 15.0, light.a);

    // The moon is beyond the far left shore: it catches the bevels on that side and lies on the ground as a sheen.
    vec3 seen = mat3(viewMatrix) * vec3(normal.x, 0.0, normal.z);
    vec2 screen = gl_Position.xy / max(gl_Position.w, 0.1);
    float sheen = smoothstep(1.5, 0.0, length(screen - vec2(-0.1, 0.2)));
    vec3 moon = paint * (1.0 + dot(seen.xy, vec2(-0.45, 0.6))) * mix(vec3(0.56, 0.55, 0.78), vec3(1.08), sheen);
    vec3 lamps = paint * light.rgb;
    stone = STONE * moon * (1.0 - lamps.r * 0.5) + lamps * 0.9;
    moss = MOSS * mix(moon, vec3(0.6 + sheen * 0.45), 0.3) * (1.0 - lamps.r * 0.6) + lamps * 0.85;
  }
`

const fragmentShader = /* glsl */ `
  uniform sampler2D grain;
  varying vec3 spot;
  varying vec3 stone;
  varying vec3 moss;

  void main() {
    vec2 dab = texture2D(grain, spot.xy).rg - 0.5;
    float growth = spot.z + dab.x * 0.3;
    float mossy = smoothstep(0.5, 0.54, growth) * 0.55 + smoothstep(0.3, 0.8, growth) * 0.55;
    gl_FragColor = vec4(mix(stone, moss, mossy) * (1.0 + dab.y * (0.1 + mossy * 0.26)), 1.0);
  }
`

/** As the shader writes them. */
export type GroundColours = Record<'STONE' | 'MOSS', string>

const GARDEN: GroundColours = { STONE: 'vec3(0.17, 0.34, 0.46)', MOSS: 'vec3(0.2, 0.44, 0.41)' }

export const groundShader = (grain: Texture, defines = GARDEN): ShaderMaterialParameters => ({
  defines,
  vertexShader,
  fragmentShader,
  uniforms: { grain: { value: grain } },
})
