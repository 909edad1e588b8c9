import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Sprite, strewn } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

const WISHES = ['#ff7fa8', '#ffe066', '#7fd8ff', '#fff4f0', '#c9a0ff']
const JOINT = 36
const LEAF = 'M0 0Q12-6 34 0 12 4 0 0'

function Twig({ wish }: { wish?: string }): ReactNode {
  return (
    <>
      <path d="M0 0Q16-14 40-12" fill="none" stroke="var(--leaf)" strokeWidth="1.2" />
      {[-40, -4, 32].map((angle, index) => (
        <g key={angle} fill={index === 1 ? 'var(--bamboo)' : 'var(--leaf)'}>
          <path d={LEAF} transform={`translate(38 -12) rotate(${angle})`} />
          <path d={LEAF} transform={`translate(15 -9) rotate(${angle * 1.5 - 20}) scale(0.75)`} />
        </g>
      ))}
      {wish && (
        <g transform="translate(32 -12) rotate(-7)">
          <path d="M0 0v10" stroke="#fff" strokeWidth="0.6" />
          <path d="M-4.5 9h9v27h-9Z" fill={wish} />
          <path d="M0 13v19" stroke="#33264d" strokeDasharray="3 2 5 2" opacity="0.5" />
        </g>
      )}
    </>
  )
}

/** A grove at the left edge, with paper wishes. Each stem sways about its foot. */
export function Bamboo({ stage }: { stage: Stage }): ReactNode {
  const { shore, tall } = stage
  const stems = tall
    ? ([
        [26, 0.62, 5],
        [4, 0.95, 3],
      ] as const)
    : ([
        [62, 0.72, 7],
        [34, 1.05, 4],
        [8, 1.1, 1],
      ] as const)
  return stems.map(([x, share, lean], stem) => {
    const joints = Math.round((shore * share) / JOINT)
    return (
      <Sprite key={x} x={x} y={shore - 4} reach={20} beat={stem / 3} className={styles.sway}>
        <g transform={`rotate(${lean})`}>
          {strewn(`stem ${x}`, joints, (random, joint) => {
            const half = 4.5 - (3 * joint) / joints
            return (
              <g key={joint} transform={`translate(0 ${-JOINT * (joint + 1)})`}>
                <rect x={-half} width={2 * half} height={JOINT} fill="var(--bamboo)" />
                <path
                  d={`M${half * 0.3} 0H${half}v${JOINT}H${half * 0.3}ZM${-half - 1} -1H${half + 1}v2.5H${-half - 1}Z`}
                  fill="var(--leaf)"
                />
                {joint > 1 &&
                  [-1, 1].map((side) => (
                    <g
                      key={side}
                      transform={`scale(${side * between(random, 0.7, 1.1)} 1) rotate(${between(random, -14, 10)})`}
                    >
                      <Twig
                        wish={
                          (joint + stem + (side + 1) / 2) % 2 ? WISHES[(joint + stem * 2) % WISHES.length] : undefined
                        }
                      />
                    </g>
                  ))}
              </g>
            )
          })}
        </g>
      </Sprite>
    )
  })
}
