import { memo, useId, type ReactNode } from 'react'
import type { SpeciesId, Variant } from '../../../content/fish'
import type { FishArt, Hex, Mark } from './art'
import { dyed } from './dyes'
import { Hinge } from './FinShape'
import styles from './FishPortrait.module.css'
import { line, lit, patch, placed, sparkle, star } from './marks'
import { MarkShapes } from './MarkShapes'
import { Painted } from './Painted'
import { FISH_ART } from './species'
import { Undulating } from './Undulating'

export interface FishPortraitProps {
  id: SpeciesId
  variant?: Variant
  /** A flat shape in `currentColor`, as of a species not yet caught or one under water. */
  shadow?: boolean
  /** Tail and fins beat, once in `--beat` (a CSS time), unless `--swim-state` is `paused`. */
  swimming?: boolean
  className?: string
}

const glinting = (d: string, edge: Hex): Mark[] => [line(d, edge, 1.1), lit(patch(d, '#fffbe0'))]

/** What tells a variant apart without its colour. Silver has a sheen on the body instead. */
const GLINTS: Partial<Record<Variant, Mark[]>> = {
  gold: glinting(placed(sparkle, '150 24 11, 164 15 5, 66 70 8, 104 44 7, 58 26 5, 142 76 6'), '#c8860c'),
  rainbow: glinting(placed(star, '156 20 7, 170 29 3.5, 62 24 5, 72 76 6, 140 80 4, 112 14 3.5'), '#b45cff'),
}

function Halo({ colour }: { colour: Hex }): ReactNode {
  const id = useId()
  return (
    <>
      <radialGradient id={id}>
        <stop offset={0.2} stopColor={colour} stopOpacity={0.55} />
        <stop offset={0.65} stopColor={colour} stopOpacity={0.18} />
        <stop offset={1} stopColor={colour} stopOpacity={0} />
      </radialGradient>
      <ellipse data-halo cx={104} cy={50} rx={96} ry={50} fill={`url(#${id})`} />
    </>
  )
}

function Silhouette({ art }: { art: FishArt }): ReactNode {
  return (
    <g fill="currentColor">
      {art.fins.map((fin, index) => (
        <Hinge key={index} fin={fin}>
          <path d={fin.outline} />
        </Hinge>
      ))}
      <path d={art.body} />
      {art.trim?.map(({ d, width }, index) => (
        <path key={index} d={d} {...(width && { fill: 'none', stroke: 'currentColor', strokeWidth: width })} />
      ))}
    </g>
  )
}

function Portrait({ id, variant = 'normal', shadow, swimming, className }: FishPortraitProps): ReactNode {
  const art = FISH_ART[id]
  const glints = !shadow && GLINTS[variant]
  const fish = shadow ? <Silhouette art={art} /> : <Painted art={art} variant={variant} />
  return (
    <svg
      viewBox="0 0 200 100"
      overflow="visible"
      className={className}
      data-species={id}
      data-variant={variant}
      aria-hidden
    >
      {!shadow && art.halo && <Halo colour={dyed(variant, art.halo)} />}
      <g className={swimming ? styles.swimming : undefined} fill="none" strokeLinecap="round" strokeLinejoin="round">
        <g data-gait={art.gait ?? 'beat'}>{swimming && art.gait === 'wave' ? <Undulating>{fish}</Undulating> : fish}</g>
        {glints && <MarkShapes marks={glints} variant="normal" />}
      </g>
    </svg>
  )
}

/** A fish facing right, in a box twice as wide as it is tall. It is decoration: its name stands beside it. */
export const FishPortrait = memo(Portrait)
