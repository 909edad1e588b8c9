import { Check, ZapOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { TowerKind } from '../../../content/towers'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerAbout, towerName } from '../info/names'
import styles from './Dock.module.css'

interface StoneCardProps {
  kind: TowerKind
  marked: boolean
  dark?: boolean
  onClick: () => void
}

export function StoneCard({ kind, marked, dark, onClick }: StoneCardProps): ReactNode {
  const { t } = useTranslation()
  return (
    <button type="button" className={styles.stone} aria-pressed={marked} title={towerAbout(t, kind)} onClick={onClick}>
      <TowerPortrait kind={kind} />
      <span>{towerName(t, kind)}</span>
      {marked && <Check className={styles.kept} />}
      {dark && <ZapOff className={styles.dark} role="img" aria-hidden={false} aria-label={t('info.unpowered')} />}
    </button>
  )
}
