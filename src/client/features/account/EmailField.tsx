import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from '../../ui/Field.module.css'

/** More than an address may have: one that is too long is refused, not cut off. */
const MOST_TYPED = 300

/** Not of the type `email`, whose complaints come in the browser's language. */
export function EmailField({ value, onChange }: { value: string; onChange: (value: string) => void }): ReactNode {
  const { t } = useTranslation('account')
  const id = useId()
  return (
    <div className={styles.field}>
      <label className={styles.label} htmlFor={id}>
        {t('email')}
      </label>
      <input
        id={id}
        className={styles.input}
        inputMode="email"
        autoComplete="email"
        autoCapitalize="off"
        spellCheck={false}
        placeholder="name@example.org"
        maxLength={MOST_TYPED}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  )
}
