import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { DoubleSide, type ShaderMaterial } from 'three'
import { useDraw } from '../draw/useDraw'
import { chance } from '../noise'
import { atHeight, placeBetween, stepTowards } from '../space'
import type { Course } from './planRiver'
import { WATER_LEVEL, waterShapeOf } from './waterShape'

/** Before all that the painter draws. */
const RENDER_ORDER = -0.5
const PUFFS_PER_EDGE = 5
/** Every wave in the shader repeats in this time, so its numbers stay small and exact. */
const PERIOD = 20 * Math.PI

const vertexShader = /* glsl */ `
  attribute vec3 state; // foam, steepness, opacity
  varying vec2 spot;
  varying vec3 water;

  void main() {
    spot = uv;
    water = state;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`

const fragmentShader = /* glsl */ `
  uniform float time;
  varying vec2 spot;
  varying vec3 water;

  void main() {
    float along = spot.x, across = spot.y;
    float swell = sin(along * 1.3 - time * 1.6 + sin(across * 2.3) * 2.0);
    float ripple = sin(across * 7.0 + swell * 1.3) * sin(along * 2.1 - time * 2.4 + across * 3.0);
    float streak = sin(along * 5.0 - time * 7.0 + sin(across * 11.0) * 3.0 + sin(across * 23.0));
    vec3 colour = mix(vec3(0.08, 0.26, 0.64), vec3(0.22, 0.62, 0.88), water.x + swell * 0.1 + 0.12);
    colour += vec3(0.3, 0.36, 0.3) * smoothstep(0.78, 0.9, ripple) * (1.0 - water.y);
    float foam = smoothstep(0.56, 0.66, water.x + mix(ripple * 0.07 + swell * 0.05, streak * 0.1, water.y));
    gl_FragColor = vec4(mix(colour, vec3(0.86, 0.96, 1.0), foam * 0.7), water.z);
  }
`

/** The river, its falls, and the mist at the foot of the cliffs. */
export function Water({ course }: { course: Course }): ReactNode {
  const geometry = useMemo(() => waterShapeOf(course), [course])
  useEffect(() => () => geometry.dispose(), [geometry])
  const [shader] = useState(() => ({ vertexShader, fragmentShader, uniforms: { time: { value: 0 } } }))
  const materialRef = useRef<ShaderMaterial>(null)

  useDraw((paint, { idle }) => {
    const time = materialRef.current?.uniforms.time
    if (time) time.value = idle % PERIOD
    for (const [edge, { from, to }] of course.falls.entries()) {
      for (let puff = 0; puff < PUFFS_PER_EDGE; puff++) {
        const age = (idle * 0.35 + puff / PUFFS_PER_EDGE + chance(edge)) % 1
        const foot = atHeight(placeBetween(from, to, chance(edge, puff)), WATER_LEVEL)
        const at = stepTowards(foot, course.yaw, 0.7 + age, age * 0.9)
        const opacity = Math.sin(age * Math.PI) * 0.3
        paint.air.draw('puff', { at, size: 0.9 + age * 1.3, colour: '#d8f0ff', opacity, additive: 0.4 })
      }
    }
  })

  return (
    <mesh geometry={geometry} renderOrder={RENDER_ORDER} frustumCulled={false}>
      <shaderMaterial ref={materialRef} args={[shader]} side={DoubleSide} forceSinglePass transparent />
    </mesh>
  )
}
