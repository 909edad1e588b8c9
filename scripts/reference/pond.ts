import pond from '../../locales/en/pond.json'
import { RARITIES, SPECIES, SPECIES_IDS, VARIANT_IDS, VARIANTS, type Rarity } from '../../src/content/fish'
import { LURE_ODDS, RODS } from '../../src/content/pond'
import { figure, percent, table } from './text'

export const fishTable = (): string =>
  table(
    SPECIES_IDS.map((id) => {
      const { family, rarity, bites, weight, price, glows } = SPECIES[id]
      return {
        Fish: pond.species[id].name + (glows ? ' (glows)' : ''),
        Family: family,
        Rarity: rarity,
        Bites: bites,
        Kilograms: weight.map(figure).join('–'),
        'Coins a kg': price,
      }
    }),
  )

export const variantsTable = (): string =>
  table(
    VARIANT_IDS.map((id) => ({
      Variant: pond.variant[id],
      Share: percent(VARIANTS[id].share),
      Price: `×${VARIANTS[id].factor}`,
    })),
  )

const oddsCells = (odds: Record<Rarity, number>): Record<string, string> =>
  Object.fromEntries(RARITIES.map((rarity) => [pond.rarity[rarity], `${odds[rarity]}%`]))

export const rodsTable = (): string =>
  table([
    ...RODS.map(({ id, price, bounds, reel, odds }) => ({
      Rod: id,
      Price: price,
      Tension: bounds.map(percent).join('–'),
      Reel: `×${reel}`,
      ...oddsCells(odds),
    })),
    { Rod: 'any, with a lure', Price: '', Tension: '', Reel: '', ...oddsCells(LURE_ODDS) },
  ])
