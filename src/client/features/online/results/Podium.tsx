import { Crown } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Report } from '../../../../match/report'
import { useNumber } from '../../../ui/useNumber'
import { nameFit } from '../nameFit'
import { SeatBadge } from '../SeatBadge'
import { seatTint } from '../seatLook'
import styles from './Podium.module.css'
import { ordinal, playerName } from './wording'

interface PodiumProps {
  reports: readonly Report[]
  own: number
  /** The seat whose report is open. */
  shown: number
  onShow: (seat: number) => void
}

/** The places, the best first. Players who have none, as in co-op, stand level and show their damage. */
export function Podium({ reports, own, shown, onShow }: PodiumProps): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const number = useNumber()
  const isShared = (place: number): boolean => reports.filter((report) => report.place === place).length > 1

  return (
    <div className={styles.podium}>
      <ol aria-label={t('online:results.players')}>
        {reports.map((report) => {
          const { seat, place, outcome, damage } = report
          return (
            <li key={seat} style={seatTint(seat)} data-place={place}>
              <button type="button" aria-pressed={seat === shown} onClick={() => onShow(seat)}>
                {place === 1 && outcome === 'won' && <Crown />}
                <SeatBadge seat={seat} />
                <strong style={nameFit(playerName(t, report))}>
                  <bdi>{playerName(t, report)}</bdi> {seat === own && t('online:you')}
                </strong>{' '}
                <span className={styles.step}>
                  <b>{place === null ? number(damage, 0) : ordinal(t, place)}</b>{' '}
                  {t(`online:results.${place === null ? 'damage' : isShared(place) ? 'sharedPlace' : 'place'}`)}
                </span>
              </button>
            </li>
          )
        })}
      </ol>
      <small>{t('online:results.pick')}</small>
    </div>
  )
}
