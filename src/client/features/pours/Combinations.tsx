import { ArrowRight, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './PourWare.module.css'
import { PuddlePicture } from './PuddlePicture'

const COMBINATIONS = [
  ['water', 'link', 'live'],
  ['oil', 'lava', 'burning'],
  ['lava', 'water', 'steam'],
] as const

const LINK = (
  <svg viewBox="0 0 48 40" aria-hidden>
    <path d="M10 26 38 18" stroke="#ffc300" strokeWidth="9" strokeLinecap="round" opacity=".25" />
    <path d="M10 26 38 18" stroke="#ffc300" strokeWidth="3" />
    <path d="M9 16 16 25 9 35 2 25Z" fill="#ff4538" />
    <path d="M39 8 46 17 39 27 32 17Z" fill="#b56bff" />
  </svg>
)

type Result = (typeof COMBINATIONS)[number][2]

/** The three reactions as sums of pictures. */
export function Combinations({ captionOf }: { captionOf?: (result: Result) => ReactNode }): ReactNode {
  return (
    <div className={styles.combinations}>
      {COMBINATIONS.map(([first, second, result]) => (
        <div key={result}>
          <span className={styles.sum}>
            <PuddlePicture states={[first]} />
            <Plus />
            {second === 'link' ? LINK : <PuddlePicture states={[second]} />}
            <ArrowRight />
            <PuddlePicture states={[result]} />
          </span>
          {captionOf?.(result)}
        </div>
      ))}
    </div>
  )
}
