import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { TowerPartProps } from '../../game/Part'
import { SeatBadge } from '../../online/SeatBadge'
import { useMatch, useTable } from '../matchContext'
import { nameAt } from '../standing'
import styles from './Dock.module.css'

export function OwnerLine({ tower: { owner, foreign } }: TowerPartProps): ReactNode {
  const { t } = useTranslation()
  const { t: tm } = useTranslation('match')
  const { seat } = useMatch()
  const table = useTable()
  if (owner === undefined) return null
  return (
    <div className={styles.owner}>
      <SeatBadge seat={owner} />
      {owner === seat ? tm('owner.own') : tm(`owner.${foreign ?? 'tower'}`, { name: nameAt(t, table, owner) })}
    </div>
  )
}
