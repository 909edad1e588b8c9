import type { TFunction } from 'i18next'
import type { Hex } from '../../../lib/hex'
import type { GameMap, Run, Tower } from '../../../rules/run'
import { levelName } from '../control/levels'
import { shownQuality, towerName } from '../info/names'

/** With the quality as a number, since a screen reader spells a Roman numeral out. */
export function spokenName(t: TFunction, run: Run, tower: Pick<Tower, 'kind' | 'quality'>): string {
  const name = towerName(t, tower.kind)
  const quality = shownQuality(run, tower)
  return quality === undefined ? name : t('quality', { ns: 'access', name, quality })
}

/** A flat map has no levels to speak of. */
export function spokenPlace(t: TFunction, { terrain }: GameMap, { q, r, z }: Hex): string {
  const place = t('hex.place', { ns: 'access', q, r })
  return terrain ? `${place} ${t(`level.${levelName(z)}.name`, { ns: 'content' })}.` : place
}
