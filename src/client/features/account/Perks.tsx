import { HardDrive, MonitorSmartphone, ScrollText, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import parts from '../online/Parts.module.css'
import styles from './Account.module.css'

const PERKS = [
  ['history', ScrollText],
  ['devices', MonitorSmartphone],
  ['rated', Trophy],
  ['solo', HardDrive],
] as const

export function Perks(): ReactNode {
  const { t } = useTranslation('account')
  return (
    <section className={styles.card}>
      <h3>{t('perks.title')}</h3>
      <ul className={parts.rules}>
        {PERKS.map(([perk, Icon]) => (
          <li key={perk}>
            <Icon />
            {t(`perks.${perk}`)}
          </li>
        ))}
      </ul>
    </section>
  )
}
