import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { HistoryEntry } from '../../../api/ranks'
import { ModeIcon } from '../online/ModeRules'
import { ordinal, playerName } from '../online/results/wording'
import styles from './Ranks.module.css'
import { RatedMark } from './RatedMark'
import { RatingShift } from './RatingShift'

const UNDECIDED = ['abandoned', 'fault', 'limit'] as const

export function MatchRow({ entry, onOpen }: { entry: HistoryEntry; onOpen: () => void }): ReactNode {
  const { t, i18n } = useTranslation(['ui', 'online', 'ranks'])
  const { mode, kind, outcome, ending, place, waves, rating, others, endedAt } = entry
  const undecided = outcome === 'unfinished' && UNDECIDED.find((each) => each === ending)
  // Isolated, so that a name written from right to left moves nothing around it.
  const names = others.map((other) => `\u2068${playerName(t, other)}\u2069`).join(', ')
  const when = new Date(endedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })

  return (
    <li>
      <button type="button" className={styles.match} data-outcome={outcome} onClick={onOpen}>
        <ModeIcon mode={mode} />
        <span>
          <strong>
            <em>{undecided ? t(`ranks:history.${undecided}`) : t(`online:report.outcome.${outcome}`)}</em>
            {place !== null && others.length > 1 && ` · ${t('online:report.place', { place: ordinal(t, place) })}`}{' '}
            {kind === 'rated' && <RatedMark />}
          </strong>{' '}
          <span>
            {t(`online:mode.${mode}.name`)}
            {others.length > 0 && ` · ${t(`ranks:history.company.${mode}`, { names })}`}
          </span>{' '}
          <small>
            {t('ranks:history.waves', { count: waves })} · <time dateTime={endedAt}>{when}</time>
          </small>
        </span>{' '}
        {rating && (
          <span className={styles.points}>
            <RatingShift rating={rating} /> <small>{rating.after}</small>
          </span>
        )}
        <ChevronRight />
      </button>
    </li>
  )
}
