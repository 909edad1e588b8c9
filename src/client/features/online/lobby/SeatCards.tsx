import { Bot, Check, Crown, Hourglass, WifiOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CREATOR } from '../../../../match/match'
import type { PublicSeat } from '../../../../match/table'
import { nameFit } from '../nameFit'
import { SeatBadge } from '../SeatBadge'
import { seatTint } from '../seatLook'
import { seatName } from '../wording'
import styles from './Seats.module.css'

const STANDINGS = { away: WifiOff, host: Crown, bot: Bot, ready: Check, unready: Hourglass }

function standingOf({ id, bot, connected, status }: PublicSeat): keyof typeof STANDINGS {
  if (!connected) return 'away'
  if (bot) return 'bot'
  if (id === CREATOR) return 'host'
  return status === 'ready' ? 'ready' : 'unready'
}

export function TakenSeat({ seat, own, children }: { seat: PublicSeat; own: boolean; children: ReactNode }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const standing = standingOf(seat)
  const Icon = STANDINGS[standing]
  return (
    <li className={styles.taken} style={seatTint(seat.id)} data-standing={standing}>
      <SeatBadge seat={seat.id} />
      <strong style={nameFit(seatName(t, seat))}>
        <bdi>{seatName(t, seat)}</bdi> {own && <small>{t('online:you')}</small>}
      </strong>
      <span className={styles.standing}>
        <Icon />
        {t(`online:seat.${standing}`)}
      </span>
      {children}
    </li>
  )
}

export function FreeSeat({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const { t } = useTranslation('online')
  return (
    <li className={styles.free} style={seatTint(id)}>
      <SeatBadge seat={id} />
      <small>{t('seat.free')}</small>
      {children}
    </li>
  )
}
