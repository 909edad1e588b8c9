import { format } from 'prettier'
import { JADE_STACKS, MOST_AURAS_IN_CAMPAIGN } from '../../src/content/attacks'
import { MVP, VEIN_GROWTH } from '../../src/content/economy'
import { MODE_SPECS } from '../../src/content/modes'
import { MOST_POURS } from '../../src/content/pours'
import { ELITES } from '../../src/content/traits'
import { ADAPTIVE_COUNT, ENDLESS } from '../../src/content/waves'
import { difficultiesTable, traitsTable, wavesTable } from './enemies'
import { killsTable, pricesTable } from './gold'
import { fishTable, rodsTable, variantsTable } from './pond'
import { elementsTable, poursTable, reactionsTable } from './sand'
import { figure, percent } from './text'
import { oddsTable, oreTable, qualitiesTable, recipesTable, towersTable } from './towers'

export const REFERENCE_FILE = new URL('../../docs/reference.md', import.meta.url)

const markdown = (): string => `
# Reference

\`npm run reference\` writes this page from the tables in \`src/content\` and the English strings. Change those, not the page.

## Towers

At the first quality, before the ore's boost, the chain and armour. Ranges are in hexes.

${towersTable()}

In the campaign, the tower with the most damage in a wave gains ${percent(MVP.bonus)} damage, up to ${MVP.most} times,
and keeps it through crafting. There Jade's damage counts ${JADE_STACKS.mostInCampaign} stacks at most, and only the
${MOST_AURAS_IN_CAMPAIGN} strongest auras over a tower count.

## Qualities

Classic has the first quality alone. Damage includes poison. Effects are what a slow takes away, what an aura or a bell
adds, and how long a trap holds.

${qualitiesTable()}

The keeper's level sets the odds for each stone:

${oddsTable()}

Ore used in a second of firing, with no aura:

${oreTable()}

## Recipes

A recipe takes three of one quality and gives that quality. In the campaign, two gems of one kind and quality merge into
one a quality higher.

${recipesTable()}

## Enemies by wave

The campaign on Normal. The Daily is its first ${MODE_SPECS.daily.lastWave} waves, and Classic has the numbers of its
first ${MODE_SPECS.classic.winningWave}. Armour is physical / magical, and is taken off each hit.

${wavesTable()}

From wave ${ADAPTIVE_COUNT.fromWave}, a wave that is stopped within ${percent(ADAPTIVE_COUNT.quickShare)} of the route
adds an enemy to later waves, up to ${ADAPTIVE_COUNT.mostAdded}. Each leak takes one away, until the smallest wave has
${ADAPTIVE_COUNT.fewest}. Bosses keep their count.

After wave ${MODE_SPECS.campaign.winningWave} the last ${ENDLESS.lap} creatures repeat up to wave
${MODE_SPECS.campaign.lastWave}, with ${ENDLESS.growth}× the health in each lap. After each boss, every ore hex grows
×${VEIN_GROWTH.factor}, up to ${figure(VEIN_GROWTH.largest)}, and is refilled.

${difficultiesTable()}

## Traits

${traitsTable()}

Any enemy but a boss has a ${percent(ELITES.chance)} chance to be an elite.

## Gold and prices

${killsTable()}

${pricesTable()}

## Pours

Up to ${MOST_POURS} for a wave. Fire, current and steam are what [pours make](sand.md#pours).

${poursTable()}

## Elements

${elementsTable()}

${reactionsTable()}

## Fish and rods

${fishTable()}

${variantsTable()}

${rodsTable()}
`

/** Laid out by Prettier, so that the page passes the same check as the others. */
export const referencePage = (): Promise<string> =>
  format(markdown(), { parser: 'markdown', proseWrap: 'always', printWidth: 120 })
