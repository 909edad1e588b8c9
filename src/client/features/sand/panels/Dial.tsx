import type { ComponentProps, ReactNode } from 'react'
import styles from './Toolbox.module.css'

interface DialProps extends Pick<ComponentProps<'input'>, 'min' | 'max' | 'step' | 'value'> {
  label: string
  /** The value in words. */
  text: string
  onChange: (value: number) => void
}

export function Dial({ label, text, onChange, ...range }: DialProps): ReactNode {
  return (
    <label className={styles.dial}>
      <span aria-hidden>
        {label}
        <b>{text}</b>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...range}
      />
    </label>
  )
}
