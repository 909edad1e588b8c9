import { Map } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import { Button } from '../../../ui/Button'
import type { PartProps } from '../../game/Part'
import { SeatBadge } from '../../online/SeatBadge'
import { selectStage } from '../../run/runSelectors'
import { useMatch, useShown, useTable } from '../matchContext'
import { nameAt } from '../standing'
import styles from './Dock.module.css'

/** A wave cannot be paused, so that button's place tells whose battle this is, or else offers the whole of it. */
export function MatchStep({ children }: PartProps): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { follower, seat, camera } = useMatch()
  const table = useTable()
  const shown = useShown(follower).seat
  if (useAppSelector(selectStage) !== 'wave') return children

  return shown === seat ? (
    <Button className={styles.overview} icon={Map} onClick={() => camera.current?.overview()}>
      {tm('dock.overview')}
    </Button>
  ) : (
    <p className={styles.watched} role="status">
      <SeatBadge seat={shown} />
      <span>{tm('watch.now', { name: nameAt(t, table, shown) })}</span>
    </p>
  )
}
