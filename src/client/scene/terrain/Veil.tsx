import { useRef, type ReactNode } from 'react'
import {
  ConstantAlphaFactor,
  CustomBlending,
  Material,
  OneMinusConstantAlphaFactor,
  type Group,
  type Object3D,
} from 'three'
import { clamp } from '../../../lib/maths'
import { useRig } from '../camera/rigContext'
import { COVER_ORDER } from '../draw/Painter'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'

interface VeilProps {
  level: number
  faded: boolean
  /** Its opacity when faded. */
  faintest: number
  /** If given, it fades only while the camera is on the side that this yaw points to. */
  side?: number
  children: ReactNode
}

const FADE_SECONDS = 0.25

/** A blend constant fades any material, whatever its shader. */
function dress(object: Object3D, opacity: number, level: number): void {
  const solid = opacity === 1
  object.renderOrder = solid ? 0 : COVER_ORDER + level / 10
  if (!('material' in object && object.material instanceof Material)) return
  const { material } = object
  material.blending = CustomBlending
  material.blendSrc = ConstantAlphaFactor
  material.blendDst = OneMinusConstantAlphaFactor
  material.blendAlpha = opacity
  material.transparent = !solid
  material.depthWrite = solid
}

/** Makes its children see-through. */
export function Veil({ level, faded, faintest, side, children }: VeilProps): ReactNode {
  const { calm, paused } = useStage()
  const rig = useRig()
  const groupRef = useRef<Group>(null)
  const lastRef = useRef<{ opacity: number; goal: number; time: number }>(undefined)

  useDraw((_, clock) => {
    const goal = faded && (side === undefined || Math.cos(side - rig.view.yaw) > 0.2) ? faintest : 1
    const last = (lastRef.current ??= { opacity: goal, goal, time: clock.now })
    if (goal !== last.goal) clock.keepBusy(FADE_SECONDS)
    const step = calm || paused ? 1 : ((clock.now - last.time) * (1 - faintest)) / FADE_SECONDS
    last.opacity = clamp(goal, last.opacity - step, last.opacity + step)
    last.goal = goal
    last.time = clock.now
    groupRef.current?.traverse((object) => dress(object, last.opacity, level))
  })

  return <group ref={groupRef}>{children}</group>
}
