import { Gift, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import { Button } from '../../../ui/Button'
import type { TowerPartProps } from '../../game/Part'
import { SeatBadge } from '../../online/SeatBadge'
import { selectStage } from '../../run/runSelectors'
import { useMatch, useTable } from '../matchContext'
import { nameAt } from '../standing'
import styles from './Dock.module.css'

export function OwnerLine({ tower: { at, kind, owner, foreign, fresh } }: TowerPartProps): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { link, seat, coop } = useMatch()
  const table = useTable()
  const stage = useAppSelector(selectStage)
  if (!coop || (kind === 'WALL' && owner === undefined)) return null
  if (owner === undefined) {
    return (
      <div className={styles.owner}>
        <Users />
        {tm('owner.team')}
      </div>
    )
  }

  const mayGive = owner === seat && !fresh && table.seats.length > 1 && (stage === 'build' || stage === 'select')
  return (
    <div className={styles.owner}>
      <SeatBadge seat={owner} />
      {owner === seat ? tm('owner.own') : tm(`owner.${foreign ?? 'tower'}`, { name: nameAt(t, table, owner) })}
      {mayGive && (
        <Button icon={Gift} title={tm('owner.giveAbout')} onClick={() => link.request({ type: 'share', at })}>
          {tm('owner.give')}
        </Button>
      )}
    </div>
  )
}
