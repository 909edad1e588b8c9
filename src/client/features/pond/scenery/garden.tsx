import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Glow, placed, strewn } from './Layer'

// Each stands on its origin.

export const Torii = (): ReactNode => (
  <>
    <path d="M-35 0l4-78h8L-25 0ZM25 0 23-78h8L35 0ZM-45-63h90v7h-90ZM-3-78h6v16h-6Z" fill="var(--vermilion)" />
    <path d="M-51-86Q0-78 51-86l-3 9Q0-71-48-77Z" fill="var(--vermilion)" />
    <path
      d="M-28 0l2.5-56h2.1L-25 0ZM35 0 32.1-56h-2.5L32 0ZM-31-56h8v3h-8ZM23-56h8v3h-8Z"
      fill="#5a1020"
      opacity="0.3"
    />
    <path d="M-59-95Q0-83 59-95l-5 10Q0-76-54-85ZM-37 1l1-12h12l1 12ZM37 1l-1-12H24L23 1Z" fill="#33264d" />
    <path d="M-5-77H5v13H-5Z" fill="#33264d" stroke="#e8c473" />
    <path d="M-24-52Q0-40 24-52" fill="none" stroke="#ecd49a" strokeWidth="2.4" />
    <path d="M-12-47l2 4-3 1 2 5M0-45l2 4-3 1 2 5M12-47l2 4-3 1 2 5" fill="none" stroke="#fff" strokeWidth="1.8" />
  </>
)

export const StoneLantern = (): ReactNode => (
  <>
    <path d="M-13 0l3-6h5v-17l-8-5v-3h4v-14H9v14h4v3l-8 5v17h5l3 6Z" fill="var(--stone)" />
    <path d="M2 0v-23l3-8v-14h4v14h4v3l-8 5v17h5l3 6Z" fill="var(--stone-shade)" />
    <path d="M-21-47q14-2 18-12a5 5 0 0 1 3-8 5 5 0 0 1 3 8q4 10 18 12l-3 4h-36Z" fill="var(--stone-shade)" />
    <path d="M-21-47q14-2 18-12h4q-2 9-5 12Z" fill="var(--stone)" />
    <Glow x={0} y={-37} reach={46} />
    <path d="M-6-42h5v9h-5ZM1-42h5v9H1Z" fill="var(--flame)" />
  </>
)

export const Rock = (): ReactNode => (
  <>
    <path d="M-17 2l3-11 9-6 13 2 8 8 2 7Z" fill="var(--stone-shade)" />
    <path d="M-15-3l1-6 9-6 13 2 3 4-12 4Z" fill="var(--stone)" />
  </>
)

export const Bush = ({ flowering }: { flowering?: boolean }): ReactNode => (
  <>
    <path d="M-26 2a13 13 0 0 1 6-21 16 16 0 0 1 28-6 14 14 0 0 1 17 13A9 9 0 0 1 26 2Z" fill="var(--leaf-shade)" />
    <path
      d="M-26-9a13 13 0 0 1 6-10 16 16 0 0 1 28-6 14 14 0 0 1 14 7q-8 8-17 3-7 8-16 3-7 6-15 3"
      fill="var(--leaf)"
    />
    {flowering &&
      strewn('azalea', 11, (random, key) => (
        <circle
          key={key}
          cx={key * 4 - 20}
          cy={between(random, -22, -4)}
          r="2.6"
          fill={key % 2 ? 'var(--blossom)' : 'var(--blossom-shade)'}
        />
      ))}
  </>
)

/** The clumps of the crown: where each is, and how large. */
const CROWN = [
  [-62, -84, 0.8],
  [38, -92, 1],
  [-30, -112, 1.1],
  [14, -128, 1],
  [-4, -92, 0.8],
] as const

export const CherryTree = (): ReactNode => (
  <>
    <path
      d="M-10 2Q2-28-8-52q-14-16-48-24l2-5q30 4 46 16l-8-36h6L4-64q14-8 26-26l4 3Q24-66 8-50q8 26 6 52Z"
      fill="var(--wood-shade)"
    />
    {CROWN.map(([x, y, size]) => (
      <g key={x} transform={placed(x, y, size)}>
        {(['blossom-shade', 'blossom'] as const).map((tone, lit) =>
          strewn(`${tone} ${x}`, 16, (random, key) => (
            <circle
              key={key}
              cx={Math.cos(key * 2.4) * (key * 1.7 + 6) - lit * 3}
              cy={Math.sin(key * 2.4) * (key * 0.8 + 3) - lit * 7}
              r={between(random, 7, 13) - lit * 3}
              fill={`var(--${tone})`}
            />
          )),
        )}
        {strewn(`petals ${x}`, 12, (random, key) => (
          <circle
            key={key}
            cx={between(random, -32, 32)}
            cy={between(random, -20, 14)}
            r="1.3"
            fill="#fff"
            opacity="0.7"
          />
        ))}
      </g>
    ))}
  </>
)

export const PaperLantern = ({ colour = '#ff6a48' }: { colour?: string }): ReactNode => (
  <>
    <Glow x={0} y={11} reach={36} />
    <ellipse cy="11" rx="8" ry="9.5" fill={colour} />
    <ellipse cy="11" rx="4.6" ry="8" fill="#ffeeb0" style={{ opacity: 'calc(0.25 + var(--lamps) * 0.7)' }} />
    <path d="M-7 7H7M-8 11H8M-7 15H7" stroke="#a8281e" strokeWidth="0.5" opacity="0.5" />
    <path d="M-4 0h8v3h-8ZM-4 19.5h8v2.5h-8Z" fill="#33264d" />
  </>
)
