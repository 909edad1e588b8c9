import { memo, type ReactNode } from 'react'
import type { EnemyKind } from '../../content/enemies'
import { SKETCH_SIZE, sketchOf } from './spirits/sketch'

export const EnemyPortrait = memo(function EnemyPortrait({
  kind,
  size = 36,
}: {
  kind: EnemyKind
  size?: number
}): ReactNode {
  const patches = sketchOf(kind)
  return (
    <svg viewBox={`0 0 ${SKETCH_SIZE} ${SKETCH_SIZE}`} width={size} height={size} strokeLinejoin="round" aria-hidden>
      {/* A pale rim keeps the dark spirits from sinking into a dark panel. */}
      <path d={patches.map(({ path }) => path).join('')} fill="none" stroke="#fff4dc" strokeWidth={4} opacity={0.3} />
      <g stroke="#160b33" strokeOpacity={0.35} strokeWidth={1.1}>
        {patches.map(({ path, colour }, index) => (
          <path key={index} d={path} fill={colour} />
        ))}
      </g>
    </svg>
  )
})
