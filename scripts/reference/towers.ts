import { JADE_STACKS, MOST_AURAS_IN_CAMPAIGN } from '../../src/content/attacks'
import { HAZARDS, LINKS } from '../../src/content/energy'
import { LUCK_STEPS, QUALITIES, QUALITY_SPECS } from '../../src/content/qualities'
import { CLASSIC_RECIPES, RECIPES } from '../../src/content/recipes'
import { CRAFTED_KINDS, isGem, TOWER_KINDS, TOWERS, type TowerKind } from '../../src/content/towers'
import { required } from '../../src/lib/required'
import { shareOfShot } from '../../src/rules/battle/damage'
import { towerSpec } from '../../src/rules/towerSpec'
import { figure, filled, percent, table, WORDS } from './text'

/** What any tower's description may quote. */
const SHARED = { jade: JADE_STACKS, mostAuras: MOST_AURAS_IN_CAMPAIGN, links: LINKS, hazards: HAZARDS }

const nameOf = (kind: TowerKind): string => WORDS.tower[kind].name

function towerRow(kind: TowerKind): Record<string, string | number> {
  const { range, attack, aura } = TOWERS[kind]
  const values = { range, attack, aura, effect: attack?.effect, ...SHARED }
  const unit = attack?.continuous ? '/s' : ''
  return {
    Tower: nameOf(kind),
    Id: `\`${kind}\``,
    Damage: attack ? `${figure(attack.damage)}${unit} ${WORDS.damageType[attack.damageType]}` : '',
    'Shots/s': attack?.rate ?? '',
    Range: range || '',
    About: filled(WORDS.tower[kind].about, values),
  }
}

function oreASecond(kind: TowerKind, quality: number): number {
  const { attack, aura } = towerSpec({ kind, quality })
  return attack ? attack.cost * shareOfShot(attack) * attack.rate : required(aura).costPerSecond
}

export const towersTable = (): string => table(TOWER_KINDS.map(towerRow))

export const oreTable = (): string =>
  table(
    TOWER_KINDS.filter(isGem).map((kind) => ({
      Tower: nameOf(kind),
      ...Object.fromEntries(QUALITIES.map((quality) => [WORDS.quality[quality], oreASecond(kind, quality)])),
    })),
  )

export const qualitiesTable = (): string =>
  table(
    QUALITIES.map((quality) => {
      const { damage, effect } = required(QUALITY_SPECS[quality - 1])
      return { Quality: quality, Name: WORDS.quality[quality], Damage: `×${damage}`, Effects: `×${effect}` }
    }),
  )

export const oddsTable = (): string =>
  table(
    LUCK_STEPS.map(({ level, odds, wish }) => ({
      'From level': level,
      ...Object.fromEntries(QUALITIES.map((quality) => [WORDS.quality[quality], `${odds[quality - 1] ?? 0}%`])),
      'A wish comes true': percent(wish),
    })),
  )

export const recipesTable = (): string =>
  table(
    CRAFTED_KINDS.map((kind) => ({
      Tower: nameOf(kind),
      Ingredients: RECIPES[kind].map(nameOf).join(' + '),
      'In Classic': CLASSIC_RECIPES.includes(kind) ? 'yes' : 'no',
    })),
  )
