import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { TextField } from '../../ui/TextField'

/** More than an address may have: one that is too long is refused, not cut off. */
const MOST_TYPED = 300

/** Not of the type `email`, whose complaints come in the browser's language. */
export function EmailField({ value, onChange }: { value: string; onChange: (value: string) => void }): ReactNode {
  const { t } = useTranslation('account')
  return (
    <TextField
      label={t('email')}
      inputMode="email"
      autoComplete="email"
      placeholder="name@example.org"
      maxLength={MOST_TYPED}
      value={value}
      onChange={onChange}
    />
  )
}
