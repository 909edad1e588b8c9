import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Hex } from '../../../lib/hex'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { tintOf } from '../../ui/tint'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { inspect } from '../control/pickThunks'
import { towerName } from '../info/names'
import { rankedByDamage } from '../report/ranking'
import { selectRun } from '../run/runSelectors'
import styles from './Battle.module.css'

const LEADERS = 5

/** The towers that lead this wave's damage. The first at its end earns a star. */
export function DamageMeter({ onShow }: { onShow: (at: Hex) => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { towers } = useAppSelector(selectRun).board
  const tallies = useAppSelector((state) => state.battle.summary?.tallies)
  const leaders = rankedByDamage(towers, ({ id }) => tallies?.[id]?.damage ?? 0).slice(0, LEADERS)

  function show(at: Hex): void {
    dispatch(inspect(at))
    onShow(at)
  }

  return (
    <div className={styles.damage} role="group" aria-label={t('report.damage')}>
      {leaders.length === 0 && <small>{t('hud.noDamageYet')}</small>}
      {leaders.map(({ tower: { id, kind, quality, at }, damage, ofBest }) => {
        const name = towerName(t, kind, quality)
        const label = `${name}: ${t('summary.towerDamage', { damage: Math.round(damage) })}`
        return (
          <button key={id} type="button" style={tintOf(kind)} aria-label={label} title={label} onClick={() => show(at)}>
            <TowerPortrait kind={kind} quality={quality} />
            {t('hud.damage', { damage: Math.round(damage) })}
            <Meter label={name} value={ofBest} max={1} tone="yellow" />
          </button>
        )
      })}
    </div>
  )
}
