import { ENEMIES } from '../../src/content/enemies'
import { DIFFICULTIES, DIFFICULTY_HEALTH } from '../../src/content/modes'
import { ELITES, TRAIT_IDS, TRAITS } from '../../src/content/traits'
import { CAMPAIGN_ROSTER, classicWave } from '../../src/content/waves'
import { filled, table, WORDS } from './text'

export const wavesTable = (): string =>
  table(
    CAMPAIGN_ROSTER.map((kind, index) => {
      const { health, speed, armour, traits } = ENEMIES[kind]
      return {
        Wave: index + 1,
        Creature: WORDS.enemy[kind].name,
        Id: `\`${kind}\``,
        Count: classicWave(index + 1).count,
        Health: health,
        Speed: speed,
        Armour: `${armour.physical} / ${armour.magical}`,
        Traits: traits.map((trait) => WORDS.trait[trait].name).join(', '),
      }
    }),
  )

export const difficultiesTable = (): string =>
  table(DIFFICULTIES.map((id) => ({ Difficulty: WORDS.difficulty[id].name, Health: `×${DIFFICULTY_HEALTH[id]}` })))

const traitRow = ({ name, about, counter }: typeof WORDS.elite, wave: number, values: object) => ({
  Trait: name,
  'First wave': wave,
  Does: filled(about, values),
  Counter: filled(counter, values),
})

export function traitsTable(): string {
  const rows = TRAIT_IDS.map((id) => {
    const wave = CAMPAIGN_ROSTER.findIndex((kind) => ENEMIES[kind].traits.includes(id)) + 1
    return traitRow(WORDS.trait[id], wave, { trait: TRAITS[id] })
  })
  return table([...rows, traitRow(WORDS.elite, ELITES.fromWave, { elite: ELITES })])
}
