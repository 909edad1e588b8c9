import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/Button'
import { MatchRow } from './MatchRow'
import { PastResult } from './PastResult'
import styles from './Ranks.module.css'
import { Unanswered } from './Unanswered'
import { useHistory } from './useHistory'

export function MatchList(): ReactNode {
  const { t } = useTranslation('ranks')
  const { entries, latest, more } = useHistory()
  const [opened, setOpened] = useState<string>()
  const page = latest && 'entries' in latest ? latest : undefined
  const failed = latest && 'refusal' in latest ? latest : undefined

  if (entries.length === 0) {
    return page ? <p className={styles.empty}>{t('history.empty')}</p> : <Unanswered failed={failed} onRetry={more} />
  }
  return (
    <>
      <ol className={styles.matches} aria-label={t('history.list')}>
        {entries.map((entry) => (
          <MatchRow key={`${entry.code}${entry.seat}`} entry={entry} onOpen={() => setOpened(entry.code)} />
        ))}
      </ol>
      {failed && <Unanswered failed={failed} onRetry={more} />}
      {/* It stays while a page is awaited, and so keeps the focus. */}
      {!failed && page?.next !== null && (
        <Button aria-disabled={!page} onClick={page && more}>
          {t('history.more')}
        </Button>
      )}
      {opened && <PastResult code={opened} onClose={() => setOpened(undefined)} />}
    </>
  )
}
