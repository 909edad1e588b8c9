import { useFrame } from '@react-three/fiber'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { Painter } from './Painter'
import { SceneClock } from './SceneClock'
import { StageContext } from './stageContext'

interface StageProps {
  lavish: boolean
  calm: boolean
  /** Whether frames follow one another unasked. */
  lively: boolean
  paused: boolean
  children: ReactNode
}

const BEFORE_DRAWING = -1

/** Gives its children a painter and a clock, and wipes the one and winds the other before each frame. */
export function Stage({ lavish, calm, lively, paused, children }: StageProps): ReactNode {
  const paint = useMemo(() => new Painter(lavish), [lavish])
  const [clock] = useState(() => new SceneClock())
  const tools = useMemo(() => ({ paint, clock, lavish, calm, paused }), [paint, clock, lavish, calm, paused])
  useEffect(() => () => paint.release(), [paint])

  useFrame(({ invalidate }, delta) => {
    paint.empty()
    if (paused) return
    clock.advance(delta, lively && !calm)
    if (clock.busy) invalidate()
  }, BEFORE_DRAWING)

  return (
    <StageContext value={tools}>
      <primitive object={paint} />
      {children}
    </StageContext>
  )
}
