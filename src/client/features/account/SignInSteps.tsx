import { Mail, MailCheck, SquareTerminal } from 'lucide-react'
import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { cleanEmail, LINK_MINUTES, type LinkSent } from '../../../api/accounts'
import { Button } from '../../ui/Button'
import { useName } from '../online/useName'
import styles from './Account.module.css'
import { askLink } from './api'
import { EmailField } from './EmailField'
import { PasteLink } from './PasteLink'
import { useAttempt } from './useAttempt'

function SentNote({ email, mail }: LinkSent): ReactNode {
  const { t } = useTranslation('account')
  const where = mail ? 'mail' : 'log'
  return (
    <div className={styles.sent} role="status">
      {mail ? <MailCheck /> : <SquareTerminal />}
      <h3>{t(`sent.${where}.title`)}</h3>
      <p>{t(`sent.${where}.text`, { email })}</p>
      <small>{t('sent.terms', { minutes: LINK_MINUTES })}</small>
    </div>
  )
}

/** Asks for a link, then takes it pasted: a mail program may open it in another browser than the game's. */
export function SignInSteps({ mail }: { mail: boolean }): ReactNode {
  const { t, i18n } = useTranslation('account')
  const [typed, setTyped] = useState('')
  const [step, setStep] = useState<'ask' | 'paste' | LinkSent>('ask')
  const name = useName()
  const { note, attempt } = useAttempt()

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const accepted = name.accept()
    if (!accepted) return
    const email = cleanEmail(typed)
    const language = i18n.language === 'ru' ? 'ru' : 'en'
    attempt<LinkSent>(
      async () => (email ? askLink({ email, name: accepted, language }) : { refusal: { code: 'badEmail' } }),
      setStep,
    )
  }

  if (step !== 'ask') {
    return (
      <div className={styles.stack}>
        {step !== 'paste' && <SentNote {...step} />}
        <PasteLink />
        <Button onClick={() => setStep('ask')}>{t('newLink')}</Button>
      </div>
    )
  }
  return (
    <form className={styles.stack} onSubmit={submit}>
      <h3>{t('ask.title')}</h3>
      <small>{t(mail ? 'ask.byMail' : 'ask.byLog')}</small>
      {name.field}
      <EmailField value={typed} onChange={setTyped} />
      {note}
      <Button look="primary" icon={Mail} type="submit">
        {t('ask.send')}
      </Button>
      <Button onClick={() => setStep('paste')}>{t('ask.have')}</Button>
    </form>
  )
}
