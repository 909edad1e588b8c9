import { useId, type ReactNode } from 'react'
import styles from './Field.module.css'

interface ChoiceProps<Value extends string> {
  label: string
  value: Value
  /** What is shown for each value. */
  options: Record<Value, ReactNode>
  hint?: string
  onChange: (value: Value) => void
}

export const optionsOf = <Value extends string>(
  values: readonly Value[],
  show: (value: Value) => ReactNode,
): Record<Value, ReactNode> =>
  Object.fromEntries(values.map((value) => [value, show(value)])) as Record<Value, ReactNode>

export function Choice<Value extends string>({ label, value, options, hint, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId()
  return (
    <fieldset className={styles.field}>
      <legend className={styles.label}>{label}</legend>
      <div className={styles.options}>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option} className={styles.option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  )
}
