import { Gem, Heart, Swords, Timer } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { sum } from '../../../lib/maths'
import type { WaveRecord } from '../../../rules/recording'
import { useAppSelector } from '../../app/hooks'
import { Tiles } from '../../ui/Tiles'
import { clock } from '../game/clock'
import { selectRun } from '../run/runSelectors'
import styles from './Report.module.css'

/** The last wave at a glance. */
export function WaveTiles({ wave }: { wave: WaveRecord }): ReactNode {
  const { t } = useTranslation()
  const damage = useAppSelector((state) => sum(selectRun(state).board.towers.map((tower) => tower.waveDamage)))
  const tiles = [
    { measure: 'damage', Icon: Swords, value: t('hud.damage', { damage: Math.round(damage) }) },
    { measure: 'time', Icon: Timer, value: clock(wave.ticks) },
    { measure: 'health', Icon: Heart, value: wave.health },
    { measure: 'ore', Icon: Gem, value: wave.ore },
  ] as const

  return (
    <Tiles
      className={styles.tiles}
      tiles={tiles.map((tile) => ({ ...tile, label: t(`report.tile.${tile.measure}`) }))}
    />
  )
}
