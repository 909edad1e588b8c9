import { TRAITS } from '../../../content/traits'
import type { Enemy } from '../battle'
import { ticksIn } from '../time'

export function isRushing({ traits, slow, jade, arrivesAt }: Enemy, tick: number): boolean {
  if (!traits.rush || slow || jade) return false
  const { every, seconds } = TRAITS.rush
  return (tick - arrivesAt) % ticksIn(every) >= ticksIn(every - seconds)
}
