import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { clamp } from '../../../lib/maths'
import { useRig } from '../camera/rigContext'
import { Figures, type Pose } from '../draw/Figures'
import { useDraw } from '../draw/useDraw'
import { MIDDLE, yawTowards } from '../space'
import { peak } from './cavernModels'

const STRETCH = { near: 0.4, far: 1.1 }

/** The ring of mountains. They sink to foothills on the camera's side, where they would hide the field. */
export function Peaks({ peaks }: { peaks: readonly Pose[] }): ReactNode {
  const rig = useRig()
  const figures = useMemo(() => new Figures('opaque'), [])
  const drawnRef = useRef<{ peaks: readonly Pose[]; yaw: number }>(undefined)
  useEffect(() => () => figures.release(), [figures])

  useDraw(() => {
    const { yaw } = rig.view
    if (drawnRef.current?.yaw === yaw && drawnRef.current.peaks === peaks) return
    drawnRef.current = { peaks, yaw }
    figures.empty()
    for (const { at, yaw: facing, size, tint } of peaks) {
      const nearness = Math.cos(yawTowards(MIDDLE, at) - yaw)
      figures.draw(peak, {
        at,
        yaw: facing,
        size,
        tint,
        stretch: clamp(0.8 - nearness * 0.8, STRETCH.near, STRETCH.far),
      })
    }
  })

  return <primitive object={figures} />
}
