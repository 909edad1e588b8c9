import { Fragment, memo, useId, type ReactNode } from 'react'
import type { EnemyKind } from '../../content/enemies'
import { SKETCH_SIZE, sketchOf } from './spirits/sketch'
import { BONE, INK, WHITE } from './spirits/solids'

export const EnemyPortrait = memo(function EnemyPortrait({
  kind,
  size = 36,
}: {
  kind: EnemyKind
  size?: number
}): ReactNode {
  const shading = useId()
  const patches = sketchOf(kind)
  const whole = patches.map(({ path }) => path).join('')
  return (
    <svg viewBox={`0 0 ${SKETCH_SIZE} ${SKETCH_SIZE}`} width={size} height={size} strokeLinejoin="round" aria-hidden>
      <radialGradient id={shading} cx={0.36} cy={0.3} r={0.75}>
        <stop stopColor={WHITE} stopOpacity={0.25} />
        <stop offset={0.55} stopColor={WHITE} stopOpacity={0} />
        <stop offset={1} stopColor="#3a1470" stopOpacity={0.35} />
      </radialGradient>
      {/* The same line of ink as on the board, in a pale rim that lifts it off a dark panel. */}
      <path d={whole} stroke={BONE} strokeWidth={6} opacity={0.22} />
      <path d={whole} stroke={INK} strokeWidth={3} />
      {patches.map(({ path, colour, round }, index) => (
        <Fragment key={index}>
          <path d={path} fill={colour} stroke={INK} strokeOpacity={0.28} strokeWidth={0.7} />
          {round && <path d={path} fill={`url(#${shading})`} />}
        </Fragment>
      ))}
    </svg>
  )
})
