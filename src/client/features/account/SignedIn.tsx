import { LogOut, UserRoundCheck } from 'lucide-react'
import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { AccountStatus } from '../../../api/accounts'
import { cleanName } from '../../../match/names'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { TextField } from '../../ui/TextField'
import { useGuest } from '../online/useGuest'
import { MOST_TYPED } from '../online/useName'
import styles from './Account.module.css'
import { attachGuest, rename, signOut } from './api'
import { Done } from './Done'
import { useAttempt } from './useAttempt'

type OnStatus = (status: AccountStatus) => void

function RenameForm({ present, onRenamed }: { present: string; onRenamed: OnStatus }): ReactNode {
  const { t } = useTranslation(['account', 'online'])
  const [typed = present, setTyped] = useState<string>()
  const [saved, setSaved] = useState(false)
  const { note, attempt } = useAttempt()

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const name = cleanName(typed)
    attempt<AccountStatus>(
      async () => (typeof name === 'string' ? rename(name) : name),
      (status) => {
        setTyped(undefined)
        setSaved(true)
        onRenamed(status)
      },
    )
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <div className={styles.inline}>
        <TextField label={t('online:name')} value={typed} maxLength={MOST_TYPED} onChange={setTyped} />
        <Button type="submit">{t('rename.save')}</Button>
      </div>
      {note ?? (saved && typed === present && <Done>{t('rename.saved')}</Done>)}
    </form>
  )
}

/** A link that another browser asked for leaves this one's guest out, until the player says otherwise. */
function GuestOffer({ onAttached }: { onAttached: OnStatus }): ReactNode {
  const { t } = useTranslation('account')
  const name = useGuest('guestName')
  const { note, attempt } = useAttempt()
  if (!name) return null
  return (
    <div className={styles.offer}>
      <p>{t('guest.apart', { name })}</p>
      {note}
      <Button onClick={() => attempt(attachGuest, onAttached)}>{t('guest.attach')}</Button>
    </div>
  )
}

interface SignedInProps {
  account: NonNullable<AccountStatus['account']>
  onChange: OnStatus
  onSignedOut: OnStatus
}

export function SignedIn({ account, onChange, onSignedOut }: SignedInProps): ReactNode {
  const { t } = useTranslation('account')
  const { note, attempt } = useAttempt()
  return (
    <section className={styles.stack}>
      <div className={styles.badge}>
        <UserRoundCheck />
        <h3>{account.name}</h3>
        <small>{account.email}</small>
      </div>
      <GuestOffer onAttached={onChange} />
      <RenameForm present={account.name} onRenamed={onChange} />
      <ButtonRow>
        <Button icon={LogOut} onClick={() => attempt(() => signOut(false), onSignedOut)}>
          {t('signOut')}
        </Button>
        <Button onClick={() => attempt(() => signOut(true), onSignedOut)}>{t('signOutEverywhere')}</Button>
      </ButtonRow>
      {note}
    </section>
  )
}
