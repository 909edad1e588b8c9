import type { PourElement } from '../../../content/pours'
import type { TowerKind } from '../../../content/towers'
import { required } from '../../../lib/required'
import type { BattleEvent } from '../../../rules/battle/battle'
import type { RunEvent } from '../../../rules/commands'
import type { Cue, VoiceName } from '../../sound/voices'

/** A row for every type of event, so that a new one does not compile until it has a voice. */
type CueTable<Event extends { type: string }> = {
  [Type in Event['type']]: (event: Event & { type: Type }) => Cue
}

const lookUp =
  <Event extends { type: string }>(table: CueTable<Event>) =>
  (event: Event): Cue =>
    table[event.type as Event['type']](event)

const POURS: Record<PourElement, Cue> = { water: ['plop', 2], oil: ['plop', -2], lava: ['sizzle'] }

export const runCue = lookUp<RunEvent>({
  placed: ({ kind, quality }) =>
    kind === 'MINER' ? ['placeMiner'] : kind === 'WALL' ? ['wall'] : ['place', quality - 1],
  removed: () => ['remove'],
  relinked: () => ['link'],
  crafted: () => ['craft'],
  merged: ({ quality }) => ['merge', quality - 1],
  downgraded: ({ quality }) => ['downgrade', quality - 1],
  bought: () => ['buy'],
  poured: ({ element }) => POURS[element],
  mopped: () => ['gather'],
  wishAnswered: ({ granted }) => [granted ? 'wishGranted' : 'wishDenied'],
  starEarned: () => ['star'],
  walled: () => ['wall'],
  keeperWalked: () => ['footstep'],
  levelChanged: ({ at, from }) => [at.z > from ? 'climb' : 'descend'],
  tunnelEntered: () => ['echo'],
  treasureTaken: () => ['treasure'],
  waveStarted: () => ['waveStart'],
  waveCleared: ({ leaks }) => [leaks === 0 ? 'cleanWave' : 'waveEnd'],
  levelReached: () => ['level'],
  starfall: () => ['starfall'],
  won: () => ['victory'],
  lost: () => ['defeat'],
})

/** Any other tower sounds like its type of damage. */
const SHOTS: Partial<Record<TowerKind, VoiceName>> = {
  NI: 'frost',
  NU: 'venom',
  JADE: 'venom',
  SILVER: 'beam',
  MIRROR: 'beam',
  VOLCANO: 'fire',
  LIGHTHOUSE: 'light',
  THUNDER: 'thunder',
  BOW: 'arrow',
  FIREWORKS: 'rocket',
  BELL: 'toll',
  ROOST: 'chirp',
}

const HURTS: Record<Extract<BattleEvent, { type: 'hurt' }>['cause'], VoiceName> = {
  poison: 'sting',
  jade: 'sting',
  ore: 'shock',
  link: 'shock',
  electricity: 'shock',
  lava: 'fire',
  fire: 'fire',
  steam: 'dodge',
}

// Each tower keeps to a note of its own, and the kills of a wave climb the scale.
export const battleCue = lookUp<BattleEvent>({
  shot: ({ by: { tower, spec } }) => [SHOTS[tower.kind] ?? required(spec.attack).damageType, tower.id % 3],
  hit: ({ enemy }) => ['hit', enemy.id % 3],
  blocked: () => ['block'],
  dodged: () => ['dodge'],
  blast: () => ['blast'],
  blinked: () => ['blink'],
  hurt: ({ cause }) => [HURTS[cause]],
  killed: ({ enemy }) =>
    enemy.spec.role === 'BOSS' ? ['bossKill'] : [enemy.elite ? 'eliteKill' : 'kill', enemy.id % 5],
  leaked: () => ['leak'],
  oreSpent: () => ['oreSpent'],
})
