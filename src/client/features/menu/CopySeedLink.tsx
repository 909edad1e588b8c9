import { Check, Link } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { RunSettings } from '../../../rules/run'
import { copyText } from '../../platform/copyText'
import { Button } from '../../ui/Button'
import styles from './NewGame.module.css'
import { seedUrl } from './seedLink'

const focus = (input: HTMLInputElement | null): void => input?.focus()

/** Where the clipboard cannot be written, the button gives way to the link itself, selected. */
export function CopySeedLink({ settings }: { settings: RunSettings }): ReactNode {
  const { t } = useTranslation('profile')
  const url = seedUrl(settings)
  const [attempt, setAttempt] = useState<{ url: string; copied: boolean }>()
  const copied = attempt?.url === url ? attempt.copied : undefined
  const copy = async (): Promise<void> => setAttempt({ url, copied: await copyText(url) })

  return copied === false ? (
    <label className={styles.link}>
      <small>{t('link.byHand')}</small>
      <input ref={focus} readOnly value={url} onFocus={({ target }) => target.select()} />
    </label>
  ) : (
    <Button icon={copied ? Check : Link} aria-live="polite" onClick={() => void copy()}>
      {t(copied ? 'link.copied' : 'link.copy')}
    </Button>
  )
}
