import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { clamp } from '../../../lib/maths'
import { Figures, type Model, type Pose } from '../draw/Figures'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import type { Sight } from './sight'

/** A part of a ridge that sinks out of the way. */
export interface Outcrop {
  model: Model
  pose: Pose
  stands: (sight: Sight) => boolean
}

const SINK_SECONDS = 0.2

/** The rock over the tunnels, and their arches. Seen through, so much stone would be a smear, so it sinks instead. */
export function Ridges({ outcrops, sight }: { outcrops: readonly Outcrop[]; sight: Sight }): ReactNode {
  const { calm, paused } = useStage()
  const figures = useMemo(() => new Figures('opaque'), [])
  const lastRef = useRef({ heights: [] as number[], time: 0 })
  useEffect(() => () => figures.release(), [figures])

  useDraw((_, clock) => {
    const last = lastRef.current
    const step = calm || paused ? 1 : (clock.now - last.time) / SINK_SECONDS
    last.time = clock.now
    figures.empty()
    for (const [index, { model, pose, stands }] of outcrops.entries()) {
      const goal = Number(stands(sight))
      const before = last.heights[index] ?? goal
      const height = (last.heights[index] = clamp(goal, before - step, before + step))
      if (height !== goal) clock.keepBusy(SINK_SECONDS)
      if (height > 0) figures.draw(model, { ...pose, stretch: height * (pose.stretch ?? 1) })
    }
  })

  return <primitive object={figures} />
}
