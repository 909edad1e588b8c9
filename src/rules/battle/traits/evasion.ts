import { TRAITS } from '../../../content/traits'
import type { Battle, Enemy } from '../battle'

export const dodges = ({ random }: Battle, { traits, slow, jade, trapped }: Enemy): boolean =>
  traits.evasion && !slow && !jade && !trapped && random() < TRAITS.evasion.chance
