import { PerformanceMonitor } from '@react-three/drei'
import type { ReactNode } from 'react'
import type { GraphicsLevel } from './contract'

/** Frames a second. Medium is kept at 30, which is all that a phone saving its battery gives at any level. */
const TOO_SLOW: Record<GraphicsLevel, number> = { high: 45, medium: 28, low: 0 }

/** Tells when frames came too slowly for the level in seven of eight quarter seconds. */
export function PaceWatch({ level, onTooSlow }: { level: GraphicsLevel; onTooSlow: () => void }): ReactNode {
  return (
    <PerformanceMonitor key={level} iterations={8} bounds={() => [TOO_SLOW[level], Infinity]} onDecline={onTooSlow} />
  )
}
