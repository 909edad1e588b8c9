import {
  Bot,
  Check,
  Crown,
  Eye,
  Hammer,
  Heart,
  Hourglass,
  Shield,
  Skull,
  Swords,
  WifiOff,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PublicSeat } from '../../../../match/table'
import { SeatBadge } from '../../online/SeatBadge'
import { seatTint } from '../../online/seatLook'
import { seatName } from '../../online/wording'
import { standingOf, type Standing } from '../standing'
import styles from './Seats.module.css'

const STATUS_ICONS: Record<Standing, LucideIcon> = {
  choosing: Hammer,
  ready: Check,
  fighting: Swords,
  waiting: Hourglass,
  out: Skull,
  won: Crown,
  stood: Shield,
}

interface SeatChipProps {
  seat: PublicSeat
  own: boolean
  /** Absent where it is the whole team's. */
  health?: number
  watched: boolean
  /** Given if the seat may be watched. */
  onWatch?: () => void
}

export function SeatChip({ seat, own, health, watched, onWatch }: SeatChipProps): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { id, bot } = seat
  const status = standingOf(seat)
  const away = !seat.connected && seat.status !== 'out'
  const name = own ? tm('seats.you') : seatName(t, seat)
  const shownHealth = status === 'out' || health === undefined ? undefined : Math.ceil(health)
  const label = [
    name,
    shownHealth !== undefined && tm('seats.health', { health: shownHealth }),
    tm(`seats.${status}`),
    away && tm('seats.away'),
  ]
    .filter(Boolean)
    .join(', ')
  const Status = watched ? Eye : STATUS_ICONS[status]

  const face = (
    <>
      <SeatBadge seat={id} />
      <b>{name}</b>
      {shownHealth !== undefined && (
        <span className={styles.health}>
          <Heart />
          {shownHealth}
        </span>
      )}
      <span className={styles.status}>
        {bot && <Bot className={styles.bot} />}
        {away ? <WifiOff className={styles.away} /> : <Status />}
        <small>{tm(away ? 'seats.away' : `seats.${status}`)}</small>
      </span>
    </>
  )
  const shared = { className: styles.chip, title: label, 'aria-label': label }
  return (
    <li style={seatTint(id)} data-status={status} data-own={own}>
      {onWatch ? (
        <button type="button" {...shared} aria-pressed={watched} onClick={onWatch}>
          {face}
        </button>
      ) : (
        <div role="img" {...shared}>
          {face}
        </div>
      )}
    </li>
  )
}
