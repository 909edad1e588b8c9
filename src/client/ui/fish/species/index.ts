import type { SpeciesId } from '../../../../content/fish'
import type { FishArt } from '../art'
import * as carps from './carps'
import * as darters from './darters'
import * as hunters from './hunters'
import * as leapers from './leapers'
import * as lurkers from './lurkers'
import * as weavers from './weavers'

export const FISH_ART: Record<SpeciesId, FishArt> = {
  ...carps,
  ...darters,
  ...hunters,
  ...lurkers,
  ...leapers,
  ...weavers,
}
