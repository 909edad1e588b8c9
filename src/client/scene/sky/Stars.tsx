import { useFrame } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import { AdditiveBlending, type ShaderMaterial } from 'three'
import { useStage } from '../draw/stageContext'
import { chance } from '../noise'
import { ON_BACKDROP, RIVER_WIDTH, riverAt } from './river'

const SCATTERED = 700
const IN_THE_RIVER = 1300

/** Each is x, y and a width in CSS pixels. */
function star(index: number): number[] {
  const x = chance(index, 1)
  if (index < SCATTERED) return [x, chance(index, 2), 2.5 + chance(index, 3) ** 14 * 15]
  return [x, riverAt(x) + (chance(index, 2) - chance(index, 4)) * RIVER_WIDTH * 1.2, 2 + chance(index, 3) ** 6 * 4]
}

/** The Weaver and the Cowherd, on either bank. */
const LOVERS = [0.17, 0.16, 46, 0.82, 0.2, 38]

const STARS = new Float32Array([
  ...Array.from({ length: SCATTERED + IN_THE_RIVER }, (_, i) => star(i)).flat(),
  ...LOVERS,
])

const vertexShader = /* glsl */ `
  uniform float time;
  uniform float pixelRatio;
  varying vec3 light;
  ${ON_BACKDROP}

  void main() {
    float own = fract(position.x * 917.0);
    float twinkle = 0.78 + 0.22 * sin(time * (0.6 + own * 2.0) + own * 40.0);
    light = mix(vec3(0.7, 0.82, 1.0), vec3(1.0, 0.88, 0.75), own) * twinkle;
    gl_PointSize = position.z * pixelRatio;
    gl_Position = onBackdrop(position.xy);
  }
`

const fragmentShader = /* glsl */ `
  varying vec3 light;

  void main() {
    vec2 off = abs(gl_PointCoord * 2.0 - 1.0);
    float fade = max(1.0 - length(off), 0.0);
    float rays = max(1.0 - off.x * off.y * 45.0, 0.0);
    gl_FragColor = vec4(light * (fade * fade * fade * 1.3 + rays * fade * 0.8), 1.0);
  }
`

const SHADER = { vertexShader, fragmentShader, uniforms: { time: { value: 0 }, pixelRatio: { value: 1 } } }

export function Stars(): ReactNode {
  const { clock } = useStage()
  const material = useRef<ShaderMaterial>(null)

  useFrame(({ viewport }) => {
    const { time, pixelRatio } = material.current?.uniforms ?? {}
    if (!time || !pixelRatio) return
    time.value = clock.idle
    pixelRatio.value = viewport.dpr
  })

  return (
    <points frustumCulled={false} renderOrder={-1}>
      <bufferGeometry>
        <bufferAttribute attach="attributes-position" args={[STARS, 3]} />
      </bufferGeometry>
      <shaderMaterial ref={material} args={[SHADER]} blending={AdditiveBlending} depthWrite={false} transparent />
    </points>
  )
}
