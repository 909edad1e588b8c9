import { Footprints, Heart, Shield, Sparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { EnemySpec } from '../../../content/enemies'
import { HEX_SPACING } from '../../../lib/hex'
import { Tiles } from '../../ui/Tiles'
import { useNumber } from '../../ui/useNumber'
import styles from './EnemyTiles.module.css'

/** The four figures that decide which towers will do. */
export function EnemyTiles({ spec: { health, speed, armour } }: { spec: EnemySpec }): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const tiles = [
    { measure: 'health', Icon: Heart, label: t('hud.health'), value: number(health) },
    {
      measure: 'speed',
      Icon: Footprints,
      label: t('info.speed'),
      value: t('info.hexesASecond', { value: number(speed / HEX_SPACING) }),
    },
    { measure: 'physical', Icon: Shield, label: t('info.physicalArmour'), value: number(armour.physical) },
    { measure: 'magical', Icon: Sparkles, label: t('info.magicalArmour'), value: number(armour.magical) },
  ]

  return (
    <div className={styles.tiles}>
      <Tiles tiles={tiles} />
      <small>{t('info.armourWhy')}</small>
    </div>
  )
}
