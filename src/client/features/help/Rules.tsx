import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Combinations } from '../pours/Combinations'
import { MazeDiagram, NetworkDiagram } from './boardDiagrams'
import { FIGURES } from './figures'
import { ArmourDiagram, KeepDiagram, MergeDiagram, RecipeDiagram, SpiritsDiagram } from './gemDiagrams'
import styles from './Help.module.css'

const RULES = [
  ['goal', SpiritsDiagram],
  ['round', KeepDiagram],
  ['power', NetworkDiagram],
  ['maze', MazeDiagram],
  ['armour', ArmourDiagram],
  ['recipes', RecipeDiagram],
  ['campaign', MergeDiagram],
  ['pours', Combinations],
] as const

export function Rules(): ReactNode {
  const { t } = useTranslation('help')
  return RULES.map(([rule, Diagram]) => (
    <section key={rule} className={styles.rule}>
      <h3>{t(`rule.${rule}.title`, { replace: FIGURES })}</h3>
      {/* The text beside it says all that it shows. */}
      <figure aria-hidden>
        <Diagram />
      </figure>
      <p>{t(`rule.${rule}.text`, { replace: FIGURES })}</p>
      <small>{t(`rule.${rule}.more`, { replace: FIGURES })}</small>
    </section>
  ))
}
