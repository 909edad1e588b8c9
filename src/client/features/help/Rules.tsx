import type { ReactNode } from 'react'
import { Combinations } from '../pours/Combinations'
import { MazeDiagram, NetworkDiagram } from './boardDiagrams'
import { ArmourDiagram, KeepDiagram, MergeDiagram, RecipeDiagram, SpiritsDiagram } from './gemDiagrams'
import { Topic } from './Topic'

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
  return RULES.map(([rule, Diagram]) => (
    <Topic key={rule} id={`rule.${rule}`}>
      <Diagram />
    </Topic>
  ))
}
