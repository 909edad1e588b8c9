import { memo, type ReactNode } from 'react'
import { encode } from 'uqr'

/** The clear margin that the standard asks for, in modules. */
const QUIET_ZONE = 4

/** Dark on light, which is all that some cameras read. */
export const QrCode = memo(function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = encode(text, { border: QUIET_ZONE })
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff8e8" />
      <path d={modules.join('')} fill="#160c1e" />
    </svg>
  )
})
