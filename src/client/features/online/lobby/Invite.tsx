import { Check, Link, Share2 } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { copyText } from '../../../platform/copyText'
import { Button } from '../../../ui/Button'
import { ButtonRow } from '../../../ui/ButtonRow'
import { Choice, optionsOf } from '../../../ui/Choice'
import { spacedCode } from '../matchCode'
import { useAnswer } from '../useAnswer'
import { friendsOrigins, invitationLink } from './invitationLinks'
import styles from './Invite.module.css'
import { QrCode } from './QrCode'

/** Plain HTTP has no clipboard, but the old command still copies a selection there. */
function copySelected(input: HTMLInputElement | null): boolean {
  input?.focus()
  input?.select()
  return 'execCommand' in document && document.execCommand('copy')
}

export function Invite({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('online')
  const input = useRef<HTMLInputElement>(null)
  const [origins] = useAnswer(friendsOrigins)
  const [chosen, setChosen] = useState<string>()
  const [attempt, setAttempt] = useState<{ url: string; copied: boolean }>()
  const origin = chosen ?? origins?.[0]
  const url = invitationLink(code, origin)
  const copied = attempt?.url === url ? attempt.copied : undefined

  const copy = async (): Promise<void> =>
    setAttempt({ url, copied: (await copyText(url)) || copySelected(input.current) })
  // Closing the sheet without sharing is a rejection too.
  const share = (): void => void navigator.share({ text: t('invite.message'), url }).catch(() => undefined)

  return (
    <div className={styles.invite}>
      <div className={styles.ticket}>
        {origin && <QrCode text={url} label={t('invite.qr')} />}
        <p>
          <small>{t('invite.code')}</small> <strong>{spacedCode(code)}</strong>{' '}
          {origin && <small>{t('invite.scan')}</small>}
        </p>
      </div>
      {origins?.length === 0 && (
        <p className={styles.local}>
          {t('invite.local')} <kbd>--host</kbd>
        </p>
      )}
      {origin && origins && origins.length > 1 && (
        <Choice
          label={t('invite.network')}
          value={origin}
          options={optionsOf(origins, (each) => new URL(each).hostname)}
          onChange={setChosen}
        />
      )}
      <input ref={input} readOnly aria-label={t('invite.link')} value={url} onFocus={({ target }) => target.select()} />
      {copied === false && <small role="status">{t('invite.byHand')}</small>}
      <ButtonRow>
        <Button icon={copied ? Check : Link} aria-live="polite" onClick={() => void copy()}>
          {t(copied ? 'invite.copied' : 'invite.copy')}
        </Button>
        {'share' in navigator && (
          <Button icon={Share2} onClick={share}>
            {t('invite.share')}
          </Button>
        )}
      </ButtonRow>
    </div>
  )
}
