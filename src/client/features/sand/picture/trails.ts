import { ELEMENT_IDS, ELEMENTS, SAND_TICKS_PER_SECOND } from '../../../../content/elements'
import { FRAME_BEARINGS, type Frame } from '../../../../sand/frame'
import type { Gpu, Layer, Target } from './Gpu'

const MOST_TRAILS = 4096
/** In cells. */
const LONGEST = 13
const FLIGHT = (ELEMENTS.spark.pace ?? 0) * (ELEMENTS.spark.lifetime ?? 0) * SAND_TICKS_PER_SECOND
/** Two ends, each with its place, its share of the way to the tail and the spark's life. */
const FLOATS = 8

const VERTEX = /* glsl */ `
layout(location = 0) in vec4 end;
uniform vec2 cells;
uniform float time;
uniform sampler2D glow;
out vec3 tint;
out float behind;
void main() {
  // Trails take a festival colour that drifts over the sky, so no two bursts are alike. Near a blaze they stay golden.
  vec3 festive = .62 + .45 * cos(end.x * .021 + end.y * .013 + time * .7 + vec3(0., 2.1, 4.2));
  vec3 light = texture(glow, end.xy / cells).rgb;
  float golden = max(smoothstep(.6, 1., end.w), smoothstep(0., .012, light.r - light.g));
  tint = mix(festive, vec3(1., .72, .25), golden) * min(.3 + 3. * end.w, 1.);
  behind = end.z;
  gl_Position = vec4(end.xy / cells * 2. - 1., 0., 1.);
}`

const FRAGMENT = /* glsl */ `
in vec3 tint;
in float behind;
out vec4 shine;
void main() { shine = vec4(tint * (1. - behind), 0.); }`

/** Writes a line behind each spark, and returns how many. */
export function traceSparks({ width, pixels }: Frame, ends: Float32Array): number {
  let count = 0
  for (let at = 0; at < pixels.length && count * FLOATS < ends.length; at += 4) {
    if (pixels[at] !== ELEMENT_IDS.spark) continue
    const x = ((at / 4) % width) + 0.5
    const y = Math.floor(at / 4 / width) + 0.5
    const angle = (2 * Math.PI * (pixels[at + 1] ?? 0)) / FRAME_BEARINGS
    const life = (pixels[at + 3] ?? 0) / 255
    const length = Math.min(LONGEST, 1 + (FLIGHT * (1 - life)) / 2)
    ends.set([x, y, 0, life, x - length * Math.cos(angle), y - length * Math.sin(angle), 1, life], FLOATS * count++)
  }
  return count
}

/** Adds the sparks' trails to the light that is already in a target. False if there are none. */
export function createTrails(gpu: Gpu): (target: Target, frame: Frame, glow: Layer, time: number) => boolean {
  const { gl } = gpu
  const pass = gpu.pass(FRAGMENT, VERTEX)
  const buffer = gpu.buffer()
  const ends = new Float32Array(MOST_TRAILS * FLOATS)
  return (target, frame, glow, time) => {
    const count = traceSparks(frame, ends)
    if (count === 0) return false
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
    gl.bufferData(gl.ARRAY_BUFFER, ends.subarray(0, count * FLOATS), gl.STREAM_DRAW)
    gl.vertexAttribPointer(0, FLOATS / 2, gl.FLOAT, false, 0, 0)
    gl.enableVertexAttribArray(0)
    gl.enable(gl.BLEND)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)
    pass(target, { cells: [frame.width, frame.height], glow, time }, count)
    gl.disable(gl.BLEND)
    gl.disableVertexAttribArray(0)
    return true
  }
}
