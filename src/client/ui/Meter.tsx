import type { ReactNode } from 'react'
import styles from './Meter.module.css'

export type MeterTone = 'blue' | 'yellow' | 'red' | 'green' | 'dark' | 'empty'

interface MeterProps {
  label: string
  value: number
  max: number
  tone: MeterTone
}

export function Meter({ label, value, max, tone }: MeterProps): ReactNode {
  return (
    <span
      className={styles.meter}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      data-tone={tone}
    >
      <span style={{ translate: `${(100 * value) / max - 100}%` }} />
    </span>
  )
}
