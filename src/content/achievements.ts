import { SPECIES, SPECIES_IDS } from './fish'
import { RODS, TANK } from './pond'
import { CRAFTED_KINDS } from './towers'
import { CAMPAIGN_ROSTER } from './waves'

export const ACHIEVEMENT_GROUPS = [
  'journey',
  'mastery',
  'garden',
  'gems',
  'fortune',
  'spirits',
  'worlds',
  'pond',
  'sand',
] as const
export type AchievementGroup = (typeof ACHIEVEMENT_GROUPS)[number]

interface AchievementSpec {
  id: string
  group: AchievementGroup
  /** The name of a measure in `profile/measures.ts`, `pondMeasures.ts` or `journal.ts`. Its best ever is the progress. */
  measure: string
  goal: number
}

export const ACHIEVEMENTS = [
  { id: 'firstLight', group: 'journey', measure: 'waves', goal: 1 },
  { id: 'oniSlayer', group: 'journey', measure: 'classicWaves', goal: 10 },
  { id: 'encore', group: 'journey', measure: 'classicWaves', goal: 20 },
  { id: 'midstream', group: 'journey', measure: 'campaignWaves', goal: 25 },
  { id: 'magpieBridge', group: 'journey', measure: 'campaignWaves', goal: 50 },
  { id: 'starsMeet', group: 'journey', measure: 'normalWaves', goal: 50 },
  { id: 'throughTheStorm', group: 'journey', measure: 'hardWaves', goal: 50 },
  { id: 'endlessNight', group: 'journey', measure: 'campaignWaves', goal: 60 },
  { id: 'islandOfTheDay', group: 'journey', measure: 'dailiesWon', goal: 1 },
  { id: 'sevenEvenings', group: 'journey', measure: 'dailiesWon', goal: 7 },

  { id: 'shutGate', group: 'mastery', measure: 'cleanWaves', goal: 10 },
  { id: 'stillWater', group: 'mastery', measure: 'cleanWaves', goal: 30 },
  { id: 'byAThread', group: 'mastery', measure: 'closeCall', goal: 1 },
  { id: 'ascetic', group: 'mastery', measure: 'frugalWaves', goal: 20 },
  { id: 'uncut', group: 'mastery', measure: 'plainWaves', goal: 10 },
  { id: 'oldHand', group: 'mastery', measure: 'wins', goal: 10 },

  { id: 'scenicRoute', group: 'garden', measure: 'route', goal: 200 },
  { id: 'labyrinth', group: 'garden', measure: 'route', goal: 350 },
  { id: 'constellation', group: 'garden', measure: 'poweredGems', goal: 25 },
  { id: 'prospector', group: 'garden', measure: 'veins', goal: 3 },
  { id: 'chorus', group: 'garden', measure: 'auras', goal: 3 },
  { id: 'deepDelver', group: 'garden', measure: 'oreUsed', goal: 10_000 },

  { id: 'apprentice', group: 'gems', measure: 'crafts', goal: 1 },
  { id: 'showcase', group: 'gems', measure: 'craftedKinds', goal: 6 },
  { id: 'wholeBook', group: 'gems', measure: 'recipes', goal: CRAFTED_KINDS.length },
  { id: 'twoAsOne', group: 'gems', measure: 'merges', goal: 50 },
  { id: 'fallenStar', group: 'gems', measure: 'quality', goal: 5 },
  { id: 'favourite', group: 'gems', measure: 'stars', goal: 10 },
  { id: 'thunderclap', group: 'gems', measure: 'waveDamage', goal: 250_000 },

  { id: 'wishComeTrue', group: 'fortune', measure: 'wishGranted', goal: 1 },
  { id: 'everyStall', group: 'fortune', measure: 'purchaseKinds', goal: 4 },
  { id: 'rainyDay', group: 'fortune', measure: 'gold', goal: 2000 },
  { id: 'luckyCat', group: 'fortune', measure: 'goldEarned', goal: 50_000 },

  { id: 'nightWatch', group: 'spirits', measure: 'kills', goal: 500 },
  { id: 'nightParade', group: 'spirits', measure: 'kills', goal: 5000 },
  { id: 'bigGame', group: 'spirits', measure: 'eliteKills', goal: 25 },
  { id: 'veteran', group: 'spirits', measure: 'towerKills', goal: 100 },
  { id: 'folklorist', group: 'spirits', measure: 'creatures', goal: CAMPAIGN_ROSTER.length },

  { id: 'underhill', group: 'worlds', measure: 'tunnelEntered', goal: 1 },
  { id: 'stargazer', group: 'worlds', measure: 'climbed', goal: 1 },
  { id: 'buriedTreasure', group: 'worlds', measure: 'treasureTaken', goal: 1 },
  { id: 'mountainHeart', group: 'worlds', measure: 'cavernWaves', goal: 50 },
  { id: 'bothBanks', group: 'worlds', measure: 'riverWaves', goal: 50 },

  { id: 'firstBite', group: 'pond', measure: 'catches', goal: 1 },
  { id: 'patience', group: 'pond', measure: 'catches', goal: 100 },
  { id: 'naturalist', group: 'pond', measure: 'species', goal: 12 },
  { id: 'everyFin', group: 'pond', measure: 'species', goal: SPECIES_IDS.length },
  {
    id: 'riverOfHeaven',
    group: 'pond',
    measure: 'glowing',
    goal: SPECIES_IDS.filter((id) => SPECIES[id].glows).length,
  },
  { id: 'tallTale', group: 'pond', measure: 'legends', goal: 1 },
  { id: 'sevenColours', group: 'pond', measure: 'rainbows', goal: 1 },
  { id: 'thisBig', group: 'pond', measure: 'heaviest', goal: 50 },
  { id: 'starRod', group: 'pond', measure: 'rods', goal: RODS.length },
  { id: 'aq_first', group: 'pond', measure: 'residents', goal: 1 },
  { id: 'aq_full', group: 'pond', measure: 'tankFull', goal: 1 },
  { id: 'dragonPalace', group: 'pond', measure: 'residents', goal: TANK.mostSlots },

  // These goals are written out, so that the menu can do without the reaction tables. A test keeps them true.
  { id: 'eureka', group: 'sand', measure: 'discoveries', goal: 1 },
  { id: 'alchemist', group: 'sand', measure: 'discoveries', goal: 12 },
  { id: 'natureOfThings', group: 'sand', measure: 'discoveries', goal: 24 },
  { id: 'glassblower', group: 'sand', measure: 'glass', goal: 1 },
  { id: 'liveWire', group: 'sand', measure: 'conductors', goal: 2 },
  { id: 'firekeeper', group: 'sand', measure: 'fires', goal: 7 },
  { id: 'allThingsFlow', group: 'sand', measure: 'phaseChanges', goal: 9 },
] as const satisfies readonly AchievementSpec[]

export type Achievement = (typeof ACHIEVEMENTS)[number]
export type AchievementId = Achievement['id']
export type PondMeasure = Extract<Achievement, { group: 'pond' }>['measure']
export type SandMeasure = Extract<Achievement, { group: 'sand' }>['measure']
export type RunMeasure = Exclude<Achievement['measure'], PondMeasure | SandMeasure>

/** A wave that ends with this much health or less was a close call. */
export const CLOSE_CALL_HEALTH = 10
