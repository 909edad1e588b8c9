import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { cleanName } from '../../../match/names'
import type { Denied } from '../../../match/refusals'
import { TextField } from '../../ui/TextField'
import { catchUp, rename } from '../account/api'
import { guest, keepName } from './guest'
import { Problem } from './notes'
import { useGuest } from './useGuest'
import { refusalText } from './wording'

/** Far more than a name may have: one that is too long is refused with the reason, not cut off. */
export const MOST_TYPED = 200

interface Name {
  field: ReactNode
  /** Keeps the name and gives it, or shows by the field what is wrong with it. */
  accept: () => string | undefined
}

/** The player's name, which is the account's if they are signed in. */
export function useName(initial?: string): Name {
  const { t } = useTranslation(['ui', 'online'])
  const kept = useGuest('name')
  const [typed = kept, setTyped] = useState(initial)
  const [denied, setDenied] = useState<Denied>()

  useEffect(() => void catchUp(), [])

  function type(text: string): void {
    setTyped(text)
    setDenied(undefined)
  }

  function accept(): string | undefined {
    const name = cleanName(typed)
    if (typeof name !== 'string') return void setDenied(name)
    if (guest().signedIn && name !== kept) void rename(name)
    keepName(name)
    return name
  }

  const field = (
    <>
      <TextField label={t('online:name')} value={typed} maxLength={MOST_TYPED} onChange={type} />
      {denied && <Problem>{refusalText(t, denied.refusal)}</Problem>}
    </>
  )
  return { field, accept }
}
