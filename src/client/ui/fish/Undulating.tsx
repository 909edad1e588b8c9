import { useId, type CSSProperties, type ReactNode } from 'react'

/** Where a long fish bends, from its head to its tail. */
const JOINTS = [220, 150, 112, 74, 36, -20]
/** Slices overlap by this much, or a hairline of water would show between them. */
const OVERLAP = 0.35

/** Cuts a drawing into upright slices, each sheared about its joint with the one before, so that they never part. */
export function Undulating({ children }: { children: ReactNode }): ReactNode {
  const id = useId()

  function slices(index: number): ReactNode {
    const [right, left] = JOINTS.slice(index)
    if (right === undefined || left === undefined) return null
    return (
      <g data-slice={index} style={{ transformOrigin: `${right}px 50px`, '--slice': index } as CSSProperties}>
        <clipPath id={`${id}${index}`}>
          <rect x={left - OVERLAP} y={-20} width={right - left + OVERLAP} height={140} />
        </clipPath>
        <use href={`#${id}`} clipPath={`url(#${id}${index})`} />
        {slices(index + 1)}
      </g>
    )
  }

  return (
    <>
      <defs>
        <g id={id}>{children}</g>
      </defs>
      {slices(0)}
    </>
  )
}
