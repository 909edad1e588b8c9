import type { ReactNode } from 'react'
import styles from './Field.module.css'

interface SliderProps {
  label: string
  /** From 0 to 100. */
  percent: number
  onChange: (percent: number) => void
}

export function Slider({ label, percent, onChange }: SliderProps): ReactNode {
  return (
    <label className={styles.slider}>
      <span className={styles.label}>{label}</span>
      <input type="range" step={5} value={percent} onChange={({ target }) => onChange(target.valueAsNumber)} />
      <span aria-hidden>{percent}%</span>
    </label>
  )
}
