import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import { useLink } from '../../online/useLink'
import { viewIn } from '../follow/showing'
import { useMatch, useShown, useTable } from '../matchContext'
import { SeatChip } from './SeatChip'
import styles from './Seats.module.css'

/** A row of the top bar. Once the player is out, it also chooses whom to watch. */
export function SeatStrip(): ReactNode {
  const { t } = useTranslation('match')
  const { link, follower, seat: own, coop, watching } = useMatch()
  const { seats } = useTable()
  const { health } = useLink(link, (state) => viewIn(state).pulse)
  const shown = useShown(follower).seat
  // The battle on the screen is fresher than the pulse, and the gauge above must not disagree with the strip.
  const live = useAppSelector((state) => state.battle.summary?.health)

  return (
    <ul className={styles.strip} aria-label={t('seats.title')} data-seats={seats.length}>
      {seats.map((seat, index) => (
        <SeatChip
          key={seat.id}
          seat={seat}
          own={seat.id === own}
          health={coop ? undefined : ((seat.id === shown ? live : undefined) ?? health[index])}
          watched={seat.id === watching.rival?.id}
          onWatch={watching.rivals.includes(seat) ? () => watching.choose(seat.id) : undefined}
        />
      ))}
    </ul>
  )
}
