import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useRoute } from 'wouter'
import { closeTo, open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { MatchRow } from './MatchRow'
import { PastResult } from './PastResult'
import styles from './Ranks.module.css'
import { Unanswered } from './Unanswered'
import { useHistory } from './useHistory'

/** An open match is in the address, so that Back closes it alone. */
const HISTORY = `${PATHS.online}/history` as const

export function MatchList(): ReactNode {
  const { t } = useTranslation('ranks')
  const { entries, latest, more } = useHistory()
  const [, opened] = useRoute(`${HISTORY}/:code`)
  const page = latest && 'entries' in latest ? latest : undefined
  const failed = latest && 'refusal' in latest ? latest : undefined

  if (entries.length === 0) {
    return page ? <p className={styles.empty}>{t('history.empty')}</p> : <Unanswered failed={failed} onRetry={more} />
  }
  return (
    <>
      <ol className={styles.matches} aria-label={t('history.list')}>
        {entries.map((entry) => (
          <MatchRow key={`${entry.code}${entry.seat}`} entry={entry} onOpen={() => open(`${HISTORY}/${entry.code}`)} />
        ))}
      </ol>
      {failed && <Unanswered failed={failed} onRetry={more} />}
      {/* It stays while a page is awaited, and so keeps the focus. */}
      {!failed && page?.next !== null && (
        <Button aria-disabled={!page} onClick={page && more}>
          {t('history.more')}
        </Button>
      )}
      {opened && <PastResult key={opened.code} code={opened.code} onClose={() => closeTo(HISTORY)} />}
    </>
  )
}
