import type { TFunction } from 'i18next'
import type { Run, Tower } from '../../../rules/run'
import { shownQuality, towerName } from '../info/names'

/** With the quality as a number, since a screen reader spells a Roman numeral out. */
export function spokenName(t: TFunction, run: Run, tower: Pick<Tower, 'kind' | 'quality'>): string {
  const name = towerName(t, tower.kind)
  const quality = shownQuality(run, tower)
  return quality === undefined ? name : t('quality', { ns: 'access', name, quality })
}
