import { PRIORITIES } from '../../src/content/attacks'
import { ENEMY_KINDS } from '../../src/content/enemies'
import { SPECIES_IDS, VARIANT_IDS } from '../../src/content/fish'
import { DIFFICULTIES, MODES } from '../../src/content/modes'
import { ONLINE_MODES } from '../../src/content/online'
import { POUR_ELEMENTS } from '../../src/content/pours'
import { TOWER_KINDS } from '../../src/content/towers'
import { WORLDS } from '../../src/content/worlds'
import { PHASE_NAMES } from '../../src/rules/run'

/** Ids that can stand in each other's place. A swap within a list passes any schema, and so reaches the rules. */
export const KINDRED: readonly (readonly string[])[] = [
  PRIORITIES,
  ENEMY_KINDS,
  SPECIES_IDS,
  VARIANT_IDS,
  DIFFICULTIES,
  MODES,
  ONLINE_MODES,
  POUR_ELEMENTS,
  TOWER_KINDS,
  WORLDS,
  PHASE_NAMES,
  ['place', 'remove', 'toggleKeep', 'downgrade', 'buyMiner', 'mop', 'walk', 'share'],
  ['endBuild', 'startWave', 'playOn', 'toggleInvulnerable', 'reroll', 'wallUp', 'quit'],
  ['surrender', 'leave', 'addBot', 'start', 'close'],
]

/** Of the types that programs use, and of the game's own limits. They are JSON, since some have no other form. */
export const EXTREMES =
  '0 -1 0.5 5e-324 64 255 1024 10000 1e6 1e9 2147483648 9007199254740991 1e308 1e999 -1e999'.split(' ')

export const ODD_TEXTS = [
  '',
  ' ',
  'unknown',
  '__proto__',
  'constructor',
  'toString',
  '\u0000',
  '\ud800',
  '\u202Eabc',
  'Орихимэ 🎋',
  '<b>{{count}} $t(x)',
  '"\\\n%',
]

export const ODD_VALUES = [null, true, false, 0, '', [], {}, [null], [[0, 0]], { length: 1e9 }]
