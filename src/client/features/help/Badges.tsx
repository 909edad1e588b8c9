import { Check, FlagTriangleRight, Hammer, Unlink } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Help.module.css'

const BADGES = [
  ['kept', Check],
  ['craftable', Hammer],
  ['goal', FlagTriangleRight],
  ['unpowered', Unlink],
] as const

export function Badges(): ReactNode {
  const { t } = useTranslation('help')
  return (
    <section className={styles.group}>
      <h3>{t('badge.title')}</h3>
      <ul>
        {BADGES.map(([badge, Icon]) => (
          <li key={badge}>
            <Icon />
            <span>{t(`badge.${badge}`)}</span>
          </li>
        ))}
      </ul>
    </section>
  )
}
