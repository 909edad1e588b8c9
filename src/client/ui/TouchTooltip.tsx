import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import styles from './TouchTooltip.module.css'
import { useLongPress } from './useLongPress'

/** A title may end in its key, as in "Hint (H)", which is of no use to a finger. */
const HOTKEY = / \([A-Z\d]\w*\)$/
/** Nearer the top than this, in pixels, it goes below the control rather than above. */
const HEADROOM = 120

/** Shows a long press what hovering shows a mouse: the name of a control, or why it is disabled. */
export function TouchTooltip(): ReactNode {
  const held = useLongPress()
  if (!held) return null
  const { left, right, top, bottom } = held.getBoundingClientRect()
  const across = (100 * (left + right)) / 2 / innerWidth

  return createPortal(
    <div className={styles.lane} style={top < HEADROOM ? { top: bottom } : { bottom: innerHeight - top }}>
      {/* Moved back by the same share of its own width, it is by the control and cannot leave the screen. */}
      <p role="tooltip" style={{ left: `${across}%`, translate: `${-across}%` }}>
        {held.title.replace(HOTKEY, '')}
      </p>
    </div>,
    document.body,
  )
}
