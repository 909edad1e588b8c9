import { useId, type ComponentProps, type ReactNode } from 'react'
import styles from './Field.module.css'

interface TextFieldProps extends Pick<ComponentProps<'input'>, 'ref' | 'placeholder' | 'inputMode' | 'autoComplete'> {
  label: string
  value: string
  maxLength: number
  hint?: string
  onChange: (value: string) => void
}

export function TextField({ label, hint, onChange, ...input }: TextFieldProps): ReactNode {
  const id = useId()
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className={styles.input}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {hint && <small>{hint}</small>}
    </div>
  )
}
