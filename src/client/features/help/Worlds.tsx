import type { ReactNode } from 'react'
import { WorldPicture } from '../../ui/WorldPicture'
import { Topic } from './Topic'

const TOPICS = [
  ['tunnels', 'cavern'],
  ['heights', 'river'],
  ['keeper', 'meadow'],
] as const

export function Worlds(): ReactNode {
  return TOPICS.map(([topic, world]) => (
    <Topic key={topic} id={`worlds.${topic}`}>
      <WorldPicture world={world} />
    </Topic>
  ))
}
