import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { AccountStatus } from '../../../api/accounts'
import { Button } from '../../ui/Button'
import { Problem, Waiting } from '../online/notes'
import { useGuest } from '../online/useGuest'
import styles from './Account.module.css'
import { askAccount, hasFailed, type AccountFailed } from './api'
import { DeleteAccount } from './DeleteAccount'
import { Done } from './Done'
import { OwnData } from './OwnData'
import { Perks } from './Perks'
import { SignedIn } from './SignedIn'
import { SignInSteps } from './SignInSteps'
import { failureText } from './wording'

export function AccountPanel(): ReactNode {
  const { t } = useTranslation(['ui', 'online', 'account'])
  const [status, setStatus] = useState<AccountStatus | AccountFailed>()
  const [retries, setRetries] = useState(0)
  const [farewell, setFarewell] = useState<'signedOut' | 'deleted'>()
  // Another tab may sign in or out.
  const signedIn = useGuest('signedIn')

  useEffect(() => {
    let wanted = true
    void askAccount().then((answer) => wanted && setStatus(answer))
    return () => void (wanted = false)
  }, [signedIn, retries])

  const leave = (how: typeof farewell) => (left: AccountStatus) => {
    setFarewell(how)
    setStatus(left)
  }

  function retry(): void {
    setStatus(undefined)
    setRetries(retries + 1)
  }

  if (!status) return <Waiting>{t('online:connecting.slow')}</Waiting>
  if (hasFailed(status)) {
    return (
      <>
        <Problem>{failureText(t, status)}</Problem>
        <Button onClick={retry}>{t('online:retry')}</Button>
      </>
    )
  }

  const { account, attached, mail } = status
  if (account) {
    return (
      <div className={styles.halves}>
        <SignedIn account={account} onChange={setStatus} onSignedOut={leave('signedOut')} />
        <OwnData>
          <DeleteAccount email={account.email} onDeleted={leave('deleted')} />
        </OwnData>
      </div>
    )
  }
  return (
    <>
      {farewell && <Done>{t(`account:${farewell}`)}</Done>}
      {attached && <Done>{t('account:guest.attached')}</Done>}
      <div className={styles.halves}>
        <SignInSteps mail={mail} />
        <div className={styles.stack}>
          <Perks />
          <OwnData />
        </div>
      </div>
    </>
  )
}
