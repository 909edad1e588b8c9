import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { TowerKind } from '../../../content/towers'
import { tintOf } from '../../ui/tint'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerAbout, towerName } from '../info/names'
import styles from './Shop.module.css'

interface GemButtonProps {
  kind: TowerKind
  quality?: number
  /** The pinned recipe lacks it. */
  wanted?: boolean
  onClick: () => void
}

export function GemButton({ kind, quality, wanted, onClick }: GemButtonProps): ReactNode {
  const { t } = useTranslation()
  return (
    <button
      type="button"
      className={styles.gem}
      style={tintOf(kind)}
      data-wanted={wanted}
      title={towerAbout(t, kind, quality)}
      onClick={onClick}
    >
      <TowerPortrait kind={kind} quality={quality} size={32} />
      {towerName(t, kind, quality)} {wanted && <small>{t('shop.forGoal')}</small>}
    </button>
  )
}
