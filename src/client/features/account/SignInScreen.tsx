import { UserRound } from 'lucide-react'
import { useCallback, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { tokenIn, type LinkOffer } from '../../../api/accounts'
import { PATHS, replaceWith } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { FestivalCard } from '../online/Festival'
import { Waiting } from '../online/notes'
import { MenuButton } from '../online/Setback'
import { useAnswer } from '../online/useAnswer'
import { useGuest } from '../online/useGuest'
import styles from './Account.module.css'
import { askOffer, hasFailed, signIn, type AccountFailed } from './api'
import { useAttempt } from './useAttempt'
import { failureText } from './wording'

const DEAD = ['linkUnknown', 'linkUsed', 'linkExpired'] as const
const GARBLED: AccountFailed = { refusal: { code: 'linkUnknown' } }

/** In place of the link, so that Back does not return to it. */
const toAccount = (): void => replaceWith(PATHS.account)

function Trouble({ failed, onRetry }: { failed: AccountFailed; onRetry?: () => void }): ReactNode {
  const { t } = useTranslation(['ui', 'online', 'account'])
  const signedIn = useGuest('signedIn')
  const dead = DEAD.find((code) => code === failed.refusal.code)
  return (
    <>
      <h1>{t(`account:landing.${dead ?? 'failed'}`)}</h1>
      <p role="alert">{failureText(t, failed)}</p>
      <Button look="primary" onClick={dead ? toAccount : onRetry}>
        {t(dead ? (signedIn ? 'account:landing.toAccount' : 'account:newLink') : 'online:retry')}
      </Button>
    </>
  )
}

function Offer({ token, email, asker }: LinkOffer & { token: string }): ReactNode {
  const { t } = useTranslation('account')
  const [signedIn, name] = [useGuest('signedIn'), useGuest('name')]
  const { note, attempt } = useAttempt()
  const [mailbox, domain] = email.split('@')
  const enter = (withAsker: boolean) => () => attempt(() => signIn({ token, withAsker }), toAccount)
  return (
    <>
      <h1>{t('landing.title')}</h1>
      <div className={styles.badge}>
        <UserRound />
        <small>{t('landing.whose')}</small>
        <strong>
          {mailbox}
          <wbr />@{domain}
        </strong>
      </div>
      <p>{t('landing.onlyOwn')}</p>
      {asker !== undefined && <p>{t('landing.elsewhere', { name: asker })}</p>}
      {signedIn && <p>{t('landing.replaces', { name })}</p>}
      {note}
      <Button look="primary" onClick={enter(asker !== undefined)}>
        {t(asker === undefined ? 'landing.signIn' : 'landing.withAsker')}
      </Button>
      {asker !== undefined && <Button onClick={enter(false)}>{t('landing.withoutAsker')}</Button>}
    </>
  )
}

function Link({ token }: { token: string }): ReactNode {
  const { t } = useTranslation(['account', 'online'])
  const [offer, askAgain] = useAnswer(useCallback(() => askOffer(token), [token]))
  if (offer)
    return hasFailed(offer) ? <Trouble failed={offer} onRetry={askAgain} /> : <Offer token={token} {...offer} />
  return (
    <>
      <h1>{t('landing.title')}</h1>
      <Waiting>{t('online:connecting.slow')}</Waiting>
    </>
  )
}

/** What a sign-in link opens. Only its button spends the link, so a mail scanner's visit does not. */
export default function SignInScreen(): ReactNode {
  const [path] = useLocation()
  const token = tokenIn(path)
  return (
    <FestivalCard>
      {token ? <Link key={token} token={token} /> : <Trouble failed={GARBLED} />}
      <MenuButton />
    </FestivalCard>
  )
}
