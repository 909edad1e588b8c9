import { Check, Lightbulb, ZapOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Tower } from '../../../rules/run'
import { tintOf } from '../../ui/tint'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { numeral, towerAbout, towerName } from '../info/names'
import { useShownQuality } from '../info/useShownQuality'
import styles from './Tray.module.css'

interface StoneCardProps {
  tower: Tower
  marked: boolean
  dark?: boolean
  hinted?: boolean
  onClick: () => void
}

export function StoneCard({ tower, marked, dark, hinted, onClick }: StoneCardProps): ReactNode {
  const { t } = useTranslation()
  const { kind } = tower
  const quality = useShownQuality()(tower)
  return (
    <button
      type="button"
      className={styles.stone}
      data-coach={kind}
      style={tintOf(kind)}
      aria-pressed={marked}
      data-hinted={hinted}
      title={towerAbout(t, kind, tower.quality, tower.stars)}
      onClick={onClick}
    >
      <TowerPortrait kind={kind} quality={quality} />
      <span>{towerName(t, kind)}</span>
      {quality !== undefined && (
        <>
          {' '}
          <b className={styles.quality}>{numeral(quality)}</b>
        </>
      )}
      {marked && <Check className={styles.kept} />}
      {dark && <ZapOff className={styles.dark} role="img" aria-hidden={false} aria-label={t('info.unpowered')} />}
      {hinted && <Lightbulb className={styles.hinted} role="img" aria-hidden={false} aria-label={t('hud.hinted')} />}
    </button>
  )
}
