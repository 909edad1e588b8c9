import { Coins, DoorOpen, Gem, Heart, Ghost, Sparkles, Swords, Waves, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Report } from '../../../../match/report'
import { useNumber } from '../../../ui/useNumber'
import { SeatBadge } from '../SeatBadge'
import { seatTint } from '../seatLook'
import { Mvp } from './Mvp'
import styles from './Report.module.css'
import { Support } from './Support'
import { TowerList } from './TowerList'
import { fateText, ordinal, playerName, type Named } from './wording'

const FIGURES = [
  ['damage', Swords],
  ['kills', Ghost],
  ['wavesCleared', Waves],
  ['health', Heart],
  ['leaks', DoorOpen],
  ['level', Sparkles],
  ['stones', Gem],
] as const satisfies readonly (readonly [keyof Report, LucideIcon])[]

const SUMS = ['earned', 'spent', 'left'] as const

/** One player's account of a match. It needs the `online` texts. `team` gives names to those who helped. */
export function PersonalReport({ report, team = [report] }: { report: Report; team?: readonly Named[] }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const number = useNumber()
  const { seat, outcome, place, economy, mvp, towers } = report
  const name = playerName(t, report)

  return (
    <section className={styles.report} style={seatTint(seat)} aria-label={t('online:report.of', { name })}>
      <header>
        <SeatBadge seat={seat} />
        <h3>{name}</h3>
        <strong>
          {t(`online:report.outcome.${outcome}`)}
          {place !== null && ` · ${t('online:report.place', { place: ordinal(t, place) })}`}
        </strong>
        <small>
          {fateText(t, report)} {report.campaignCleared && t('online:report.campaignCleared')}
        </small>
      </header>
      {mvp && <Mvp tower={mvp} />}
      <dl className={styles.figures}>
        {FIGURES.map(([figure, Icon]) => (
          <div key={figure}>
            <dt>{t(`online:report.${figure}`)}</dt>
            <dd>
              <Icon />
              {number(Math.max(report[figure], 0), 0)}
            </dd>
          </div>
        ))}
      </dl>
      <h4>
        <Coins />
        {t(economy.shared ? 'online:report.sharedPurse' : 'online:report.ownPurse')}
      </h4>
      <dl className={styles.sums}>
        {SUMS.map((sum) => (
          <div key={sum}>
            <dt>{t(`online:report.${economy.shared ? 'shared' : 'own'}.${sum}`)}</dt>
            <dd>{number(economy[sum], 0)}</dd>
          </div>
        ))}
      </dl>
      <Support report={report} />
      <h4>
        <Gem />
        {t('online:report.towers', { count: towers.length })}
      </h4>
      {towers.length > 0 && <TowerList towers={towers} team={economy.shared ? team : undefined} />}
    </section>
  )
}
