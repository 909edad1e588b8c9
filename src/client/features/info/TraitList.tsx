import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ELITES, TRAITS, type Trait } from '../../../content/traits'
import styles from './TraitList.module.css'

interface TraitListProps {
  traits: readonly (Trait | 'elite')[]
  /** Those that no earlier wave had. */
  unseen?: readonly Trait[]
}

/** What each trait does, and what works against it. */
export function TraitList({ traits, unseen = [] }: TraitListProps): ReactNode {
  const { t } = useTranslation()
  if (traits.length === 0) return null

  const text = (trait: Trait | 'elite', part: 'name' | 'about' | 'counter'): string =>
    trait === 'elite'
      ? t(`elite.${part}`, { ns: 'content', replace: { elite: ELITES } })
      : t(`trait.${trait}.${part}`, { ns: 'content', replace: { trait: TRAITS[trait] } })

  return (
    <ul className={styles.traits} aria-label={t('info.traits')}>
      {traits.map((trait) => (
        <li key={trait}>
          <strong>{text(trait, 'name')}</strong> {unseen.some((one) => one === trait) && <mark>{t('info.new')}</mark>}
          <p>{text(trait, 'about')}</p>
          <p className={styles.counter}>{text(trait, 'counter')}</p>
        </li>
      ))}
    </ul>
  )
}
