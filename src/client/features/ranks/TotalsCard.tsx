import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Totals } from '../../../api/ranks'
import { numberFormat } from '../../platform/numberFormat'
import { useNumber } from '../../ui/useNumber'
import { ModeIcon } from '../online/ModeRules'
import { RatedMark } from './RatedMark'
import styles from './Totals.module.css'

const OUTCOMES = ['won', 'drawn', 'lost', 'unfinished'] as const

/** `withProfile` names the set of rules, for a player who has played the mode under several. */
export function TotalsCard({ totals, withProfile }: { totals: Totals; withProfile: boolean }): ReactNode {
  const { t, i18n } = useTranslation(['ranks', 'online'])
  const number = useNumber()
  const id = useId()
  const { mode, kind, size, matches, won, unfinished, meanPlace, earned } = totals
  const short = (value: number): string =>
    numberFormat(i18n.language, { notation: value < 100_000 ? 'standard' : 'compact' }).format(Math.round(value))
  const share = numberFormat(i18n.language, { style: 'percent' })
  const outcomes = OUTCOMES.filter((outcome) => totals[outcome] > 0)
  const figures = [
    ['matches', number(matches)],
    ['winRate', matches > unfinished && share.format(won / (matches - unfinished))],
    ['meanPlace', meanPlace !== null && number(meanPlace)],
    ['mostWaves', number(totals.mostWaves)],
    ['damage', short(totals.damage)],
    ['kills', short(totals.kills)],
    ['earned', earned !== null && short(earned)],
    ['spent', short(totals.spent)],
    ['minutes', short(totals.seconds / 60)],
  ] as const

  return (
    <section className={styles.card} aria-labelledby={id}>
      <header id={id}>
        <ModeIcon mode={mode} />
        <h3>{t(`online:mode.${mode}.name`)}</h3>{' '}
        <small>
          {t('totals.size', { count: size })}
          {kind === 'bots' && ` · ${t('totals.bots')}`}
          {withProfile && ` · ${totals.profile}`} {kind === 'rated' && <RatedMark />}
        </small>
      </header>
      <div className={styles.bar}>
        {outcomes.map((outcome) => (
          <i key={outcome} data-outcome={outcome} style={{ flexGrow: totals[outcome] }} />
        ))}
      </div>
      <ul className={styles.legend}>
        {outcomes.map((outcome) => (
          <li key={outcome} data-outcome={outcome}>
            {t(`totals.${outcome}`, { count: totals[outcome] })}
          </li>
        ))}
      </ul>
      <dl>
        {figures.map(
          ([figure, value]) =>
            value && (
              <div key={figure}>
                <dt>{t(`totals.${figure}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {earned === null && <small>{t('totals.sharedPurse')}</small>}
    </section>
  )
}
