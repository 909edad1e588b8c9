import { Flag, Ghost, Swords, Timer } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { Tiles } from '../../ui/Tiles'
import { useNumber } from '../../ui/useNumber'
import styles from '../report/Report.module.css'
import { selectRun } from '../run/runSelectors'
import { clock } from './clock'

/** The whole run at a glance. */
export function RunTiles(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const { wavesCleared, kills, damage, ticks } = useAppSelector(selectRun).player.totals
  const tiles = [
    { measure: 'waves', label: t('summary.wavesCleared'), Icon: Flag, value: wavesCleared },
    { measure: 'kills', label: t('info.kills'), Icon: Ghost, value: number(kills) },
    { measure: 'damage', label: t('info.dealt'), Icon: Swords, value: t('hud.damage', { damage: Math.round(damage) }) },
    { measure: 'time', label: t('summary.time'), Icon: Timer, value: clock(ticks) },
  ] as const

  return <Tiles className={styles.pairedTiles} tiles={tiles} />
}
