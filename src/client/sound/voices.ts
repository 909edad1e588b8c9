import { readLine, type Line, type Note } from './notes'

export interface Voice {
  /** `din` is a battle's patter, the first to be dropped. `news` waits its turn. A `signal` sounds at once. */
  rank: 'din' | 'signal' | 'news'
  /** The fewest seconds of real time between two of it. */
  gap: number
  /** Until its last note has been struck and heard. */
  seconds: number
  notes: Note[]
}

const STEP_SECONDS = 0.07
const RING_SECONDS = 0.25

const ranked =
  (rank: Voice['rank']) =>
  (gap: number, ...lines: Line[]): Voice => {
    const notes = lines.flatMap((line) => readLine(line, STEP_SECONDS))
    return { rank, gap, notes, seconds: Math.max(...notes.map(({ at }) => at)) + RING_SECONDS }
  }
const din = ranked('din')
const signal = ranked('signal')
const news = ranked('news')

/** A new sound is a row here: its gap, then its lines. */
export const VOICES = {
  press: signal(0.05, ['wood', 0.16, 'a']),
  hover: signal(0.1, ['wood', 0.03, 'd', 1]),
  aim: signal(0.06, ['drop', 0.18, 'a']),
  select: signal(0.08, ['glass', 0.1, 'e']),
  refuse: signal(0.25, ['wood', 0.5, 'A.E'], ['twang', 0.3, 'A.E', -1]),
  keep: signal(0.06, ['glass', 0.3, 'ad'], ['bell', 0.14, '.d', 1]),
  release: signal(0.06, ['twang', 0.25, 'dA']),
  sample: signal(0.15, ['koto', 0.45, 'd']),

  footstep: signal(0.12, ['wood', 0.08, 'D.E']),
  climb: signal(0.3, ['wood', 0.2, 'DEGA']),
  descend: signal(0.3, ['wood', 0.2, 'AGED']),
  echo: news(0.5, ['drop', 0.3, 'a'], ['drop', 0.14, '...a'], ['drop', 0.06, '......a']),
  treasure: news(0.5, ['bell', 0.25, 'dega'], ['glass', 0.2, '....d', 1]),

  place: signal(0.06, ['stone', 0.35, 'D'], ['glass', 0.35, 'd']),
  placeMiner: signal(0.06, ['stone', 0.4, 'D'], ['wood', 0.25, '.ABd']),
  wall: signal(0.2, ['stone', 0.3, 'ED']),
  remove: signal(0.08, ['stone', 0.35, 'GED'], ['air', 0.15, 'd']),
  link: signal(0.1, ['hum', 0.25, 'Ae']),
  craft: signal(0.3, ['koto', 0.32, 'DGAdega'], ['bell', 0.25, '.......d', 1], ['gong', 0.25, 'D']),
  merge: signal(0.2, ['glass', 0.28, 'AAd'], ['bell', 0.28, '...a']),
  downgrade: signal(0.2, ['glass', 0.3, 'aeB']),
  buy: signal(0.1, ['glass', 0.22, 'Be', 1], ['spark', 0.08, 'b', 1]),
  sizzle: signal(0.15, ['drop', 0.35, 'D', -1], ['air', 0.22, '.Ga'], ['spark', 0.1, '..e.a']),
  ping: signal(0.3, ['bell', 0.26, 'ea', 1]),
  hurry: signal(1, ['wood', 0.4, 'a.a.a'], ['bell', 0.2, 'e']),
  tick: signal(0.5, ['wood', 0.32, 'e']),
  waveStart: signal(1, ['taiko', 0.6, 'A..A.d', -2], ['flute', 0.2, 'B-e-----']),

  wishGranted: news(0.5, ['bell', 0.2, 'Ade', 1]),
  wishDenied: news(0.5, ['flute', 0.2, 'B--G----']),
  cleanWave: news(1, ['koto', 0.28, 'GAde.g'], ['bell', 0.15, '.....g', 1]),
  waveEnd: news(1, ['koto', 0.3, 'G.A.d']),
  level: news(1, ['bell', 0.22, 'dgab'], ['flute', 0.16, '...b-----']),
  star: news(1, ['glass', 0.2, 'a.ea', 1]),
  starfall: news(1, ['bell', 0.13, 'bagedBAGED', 1], ['air', 0.1, 'a...e...A', 1]),
  achievement: news(1, ['bell', 0.24, 'A.d.e..a'], ['koto', 0.28, 'D.A.d..d']),
  victory: news(
    2,
    ['koto', 0.34, 'DEGABdegab..g'],
    ['gong', 0.4, '............G', -1],
    ['taiko', 0.5, 'G..G..G.GG..G', -2],
  ),
  defeat: news(2, ['koto', 0.42, 'e...B...A.....E'], ['gong', 0.5, '..............E', -1]),

  cast: signal(0.3, ['air', 0.3, 'Ada'], ['wood', 0.08, '..aaaa', 1]),
  plop: signal(0.15, ['drop', 0.4, 'D.A'], ['air', 0.1, 'G']),
  nibble: signal(0.15, ['drop', 0.14, 'aa']),
  bite: signal(0.3, ['drop', 0.4, 'D'], ['spark', 0.25, 'Ge'], ['bell', 0.3, 'ad', 1]),
  reel: signal(0.1, ['wood', 0.09, 'd']),
  strain: signal(0.28, ['twang', 0.24, 'ab'], ['hum', 0.12, 'b']),
  gather: signal(0.4, ['drop', 0.24, 'DEGA']),
  snap: signal(0.5, ['spark', 0.3, 'a'], ['twang', 0.45, 'b.E.D']),
  getaway: signal(0.5, ['drop', 0.3, 'd.A.D']),
  catch: news(0.5, ['spark', 0.2, 'G'], ['koto', 0.32, 'GAde.a'], ['bell', 0.16, '.....a', 1]),
  rareCatch: news(
    0.5,
    ['koto', 0.32, 'DGAdegab.d'],
    ['bell', 0.2, '.........dega', 1],
    ['gong', 0.3, '.........D'],
    ['taiko', 0.45, 'A..A..A..d', -2],
  ),
  coins: news(0.3, ['glass', 0.18, 'egeab', 1]),

  leak: signal(0.3, ['taiko', 0.6, 'A', -2], ['twang', 0.5, 'BE'], ['gong', 0.25, 'E']),
  oreSpent: signal(0.8, ['zap', 0.28, 'd.A.D']),
  kill: signal(0.14, ['drop', 0.38, 'd']),
  eliteKill: signal(0.3, ['drop', 0.28, 'A'], ['bell', 0.18, '.e', 1]),
  bossKill: signal(1, ['taiko', 0.7, 'E.A', -2], ['gong', 0.4, 'A', -1], ['bell', 0.18, '..eab']),

  physical: din(0.2, ['twang', 0.32, 'E']),
  magical: din(0.2, ['zap', 0.19, 'B']),
  pure: din(0.2, ['glass', 0.18, 'g']),
  frost: din(0.4, ['glass', 0.1, 'ea', 1]),
  venom: din(0.4, ['drop', 0.18, 'AB']),
  beam: din(0.3, ['hum', 0.19, 'e']),
  fire: din(0.5, ['air', 0.29, 'G']),
  light: din(0.7, ['hum', 0.13, 'A'], ['air', 0.06, 'e', 1]),
  thunder: din(0.4, ['spark', 0.32, 'aA']),
  arrow: din(0.3, ['twang', 0.35, 'A', -1], ['air', 0.16, 'b']),
  rocket: din(0.4, ['air', 0.18, 'da']),
  toll: din(0.9, ['bell', 0.21, 'A']),
  chirp: din(0.4, ['drop', 0.13, 'ee', 1]),
  hit: din(0.25, ['stone', 0.13, 'G']),
  block: din(0.35, ['wood', 0.19, 'e', 1], ['glass', 0.1, 'b', 1]),
  dodge: din(0.4, ['air', 0.21, 'a']),
  blast: din(0.35, ['taiko', 0.38, 'A', -1], ['spark', 0.26, 'Ea.e']),
  blink: din(0.4, ['zap', 0.16, 'eb']),
  sting: din(0.7, ['drop', 0.1, 'B']),
  shock: din(0.6, ['spark', 0.13, 'e']),
} satisfies Record<string, Voice>

export type VoiceName = keyof typeof VOICES

/** A voice, and how many steps up the scale to play it. */
export type Cue = [name: VoiceName, steps?: number]
