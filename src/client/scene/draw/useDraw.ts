import { useFrame, useThree } from '@react-three/fiber'
import { useEffect } from 'react'
import type { Painter } from './Painter'
import type { SceneClock } from './SceneClock'
import { useStage } from './stageContext'

/** Draws in every frame. Rendering the component, or removing it, asks for a frame. */
export function useDraw(draw: (paint: Painter, clock: SceneClock) => void): void {
  const { paint, clock } = useStage()
  const invalidate = useThree((state) => state.invalidate)
  useFrame(() => draw(paint, clock))
  useEffect(() => {
    invalidate()
    return () => invalidate()
  })
}
