import { Vector4, type ShaderMaterialParameters } from 'three'
import { rgb } from '../draw/rgb'
import { PALETTE } from '../palette'

const vertexShader = /* glsl */ `
  uniform vec4 tint;
  uniform vec3 first;
  attribute float share;
  varying vec2 spot;
  varying vec4 colour;

  void main() {
    spot = uv;
    colour = vec4(mix(first, tint.rgb, smoothstep(0.1, 0.8, share)), tint.a);
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`

const fragmentShader = /* glsl */ `
  uniform float flow;
  uniform float hidden;
  uniform float slim;
  varying vec4 colour;
  varying vec2 spot;

  void main() {
    float off = abs(spot.y);
    float phase = fract(spot.x - flow + off * 0.14);
    // A bead of light with a pointed head and a tail, so that even a still picture shows the way.
    float bead = phase * phase * phase * smoothstep(1.0, 0.96, phase);
    float swell = bead * (0.4 - slim * 0.18);
    float open = smoothstep(0.18 + swell, 0.06 + swell, off) * (0.3 + slim * 0.75 + bead * 0.75);
    float dots = smoothstep(0.62, 0.45, length(vec2(fract((spot.x - flow) * 3.0) * 2.3 - 1.15, off)));
    gl_FragColor = vec4(colour.rgb, colour.a * mix(open, dots, hidden));
  }
`

export const ribbonShader = (hidden: boolean): ShaderMaterialParameters => ({
  vertexShader,
  fragmentShader,
  uniforms: {
    tint: { value: new Vector4() },
    first: { value: rgb(PALETTE.route) },
    flow: { value: 0 },
    slim: { value: 0 },
    hidden: { value: Number(hidden) },
  },
  depthTest: !hidden,
})
