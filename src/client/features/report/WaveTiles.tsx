import { Gem, Heart, Swords, Timer } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { sum } from '../../../lib/maths'
import type { WaveRecord } from '../../../rules/recording'
import { useAppSelector } from '../../app/hooks'
import { clock } from '../game/clock'
import { selectRun } from '../run/runSelectors'
import styles from './Report.module.css'

/** The last wave at a glance. */
export function WaveTiles({ wave }: { wave: WaveRecord }): ReactNode {
  const { t } = useTranslation()
  const damage = useAppSelector((state) => sum(selectRun(state).board.towers.map((tower) => tower.waveDamage)))
  const tiles = [
    { name: 'damage', Icon: Swords, value: t('hud.damage', { damage: Math.round(damage) }) },
    { name: 'time', Icon: Timer, value: clock(wave.ticks) },
    { name: 'health', Icon: Heart, value: wave.health },
    { name: 'ore', Icon: Gem, value: wave.ore },
  ] as const

  return (
    <dl className={styles.tiles}>
      {tiles.map(({ name, Icon, value }) => (
        <div key={name} data-measure={name}>
          <dt>{t(`report.tile.${name}`)}</dt>
          <dd>
            <Icon />
            {value}
          </dd>
        </div>
      ))}
    </dl>
  )
}
