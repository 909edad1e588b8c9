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
import { eyeOf } from '../camera/optics'
import { useRig } from '../camera/rigContext'
import { COVER_ORDER, GHOST_ORDER } from '../draw/Painter'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import type { Place } from '../space'
import { drawFlames } from './drawFlames'
import { HALF, type Opacity, type Sight } from './sight'

interface VeilProps {
  level: number
  sight: Sight
  opacity: Opacity
  /** Their glow fades with it. */
  lanterns?: readonly Place[]
  /** It leaves the figures beneath it undimmed. */
  sheer?: boolean
  children: ReactNode
}

const FADE_SECONDS = 0.25

/** A blend constant fades any material, whatever its shader. */
function dress(object: Object3D, opacity: number, level: number, sheer: boolean): void {
  const solid = opacity === 1
  // A ghost goes behind the figures, or several together would dim them by more than half.
  object.renderOrder = solid ? 0 : (sheer || opacity < HALF ? GHOST_ORDER : COVER_ORDER) + level / 10
  if (!('material' in object && object.material instanceof Material)) return
  const { material } = object
  material.blending = CustomBlending
  material.blendSrc = ConstantAlphaFactor
  material.blendDst = OneMinusConstantAlphaFactor
  material.blendAlpha = opacity
  material.transparent = !solid
  material.depthWrite = solid
  material.visible = opacity > 0
}

/** Makes its children see-through. */
export function Veil({ level, sight, opacity, lanterns, sheer = false, children }: VeilProps): ReactNode {
  const { calm, paused } = useStage()
  const rig = useRig()
  const groupRef = useRef<Group>(null)
  const lastRef = useRef<{ opacity: number; goal: number; time: number }>(undefined)

  useDraw((paint, clock) => {
    const goal = opacity(sight, eyeOf(rig.view, rig.lens))
    const last = (lastRef.current ??= { opacity: goal, goal, time: clock.now })
    if (goal !== last.goal) clock.keepBusy(FADE_SECONDS)
    const step = calm || paused ? 1 : (clock.now - last.time) / FADE_SECONDS
    last.opacity = clamp(goal, last.opacity - step, last.opacity + step)
    last.goal = goal
    last.time = clock.now
    groupRef.current?.traverse((object) => dress(object, last.opacity, level, sheer))
    if (lanterns) drawFlames(paint, lanterns, clock.idle, last.opacity)
  })

  return <group ref={groupRef}>{children}</group>
}
