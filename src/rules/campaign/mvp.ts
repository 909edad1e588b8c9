import { MVP } from '../../content/economy'
import type { Tower } from '../run'

/** The tower that did the most damage in the last wave, with its new star. Of equals, the oldest. */
export function honouredTower(towers: readonly Tower[]): Tower | undefined {
  const [best] = towers.filter((tower) => tower.waveDamage > 0).sort((a, b) => b.waveDamage - a.waveDamage)
  return best && best.stars < MVP.most ? { ...best, stars: best.stars + 1 } : undefined
}
