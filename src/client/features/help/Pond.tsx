import type { ReactNode } from 'react'
import { FishPortrait } from '../../ui/fish/FishPortrait'
import styles from './Diagram.module.css'
import { Topic } from './Topic'

const TOPICS = [
  ['fishing', 'pike', 'normal'],
  ['coins', 'koi', 'gold'],
  ['aquarium', 'veiltail', 'normal'],
] as const

export function Pond(): ReactNode {
  return TOPICS.map(([topic, species, variant]) => (
    <Topic key={topic} id={`pond.${topic}`}>
      <FishPortrait id={species} variant={variant} className={styles.fish} />
    </Topic>
  ))
}
