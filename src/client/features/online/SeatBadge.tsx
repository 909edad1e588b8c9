import type { ReactNode } from 'react'
import styles from './SeatBadge.module.css'
import { seatLook, seatTint } from './seatLook'

/** A seat's mark on its colour, `--badge` across. It is silent, so it goes beside a name. */
export function SeatBadge({ seat }: { seat: number }): ReactNode {
  const { icon: Mark, mark } = seatLook(seat)
  return (
    <i className={styles.badge} style={seatTint(seat)} data-mark={mark} aria-hidden>
      <Mark />
    </i>
  )
}
