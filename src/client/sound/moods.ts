import type { Instrument } from './instruments'
import { IN, YO, type Line, type Scale } from './notes'
import { BAMBOO, LAMENT, LANTERNS, MARCHES, POND, RIVER, THEME, THREATS, TRIUMPH, WISHES, type Tune } from './tunes'

export type Mood = 'menu' | 'build' | 'wave' | 'boss' | 'victory' | 'defeat' | 'pond'

export interface Arrangement {
  beatsAMinute: number
  scale: Scale
  /** One to a verse, in turn. */
  tunes: Tune[]
  /** One is drawn for each half of a tune. */
  leads: Instrument[]
  /** One is drawn for each verse. A digit counts steps up the scale from the bar's root, and spaces part the bars. */
  figures: Line[]
  /** These play in every verse. */
  rhythm: Line[]
  /** After each tune the accompaniment has four bars alone, and then there are this many of silence. */
  silentBars: number
  /** Beats to wait at first, while a fanfare rings. */
  waits: number
}

const RIPPLES: Line[] = [
  ['koto', 0.3, '0.3.5... 0.3.6.5.', -1],
  ['koto', 0.3, '0..3..5. 0..3....', -1],
  ['koto', 0.3, '035..... 0...5.3.', -1],
  ['koto', 0.32, '0...3... 0.......', -1],
]

const CALM = { scale: YO, figures: RIPPLES, rhythm: [], waits: 0 }

export const MOODS: Record<Mood, Arrangement> = {
  menu: {
    ...CALM,
    beatsAMinute: 66,
    tunes: [THEME, RIVER, BAMBOO],
    leads: ['flute', 'koto'],
    rhythm: [['bell', 0.1, '........ .....5.3 ........ ....6.5.', 1]],
    silentBars: 1,
  },
  build: {
    ...CALM,
    beatsAMinute: 72,
    tunes: [LANTERNS, WISHES, RIVER, POND, BAMBOO, THEME],
    leads: ['koto', 'koto', 'koto', 'flute', 'bell'],
    silentBars: 2,
    waits: 2,
  },
  wave: {
    beatsAMinute: 104,
    scale: YO,
    tunes: MARCHES,
    leads: ['koto', 'flute'],
    figures: [
      ['koto', 0.2, '.3.5.3.5 .3.5.6.5', -1],
      ['koto', 0.2, '..35..35 ..35.653', -1],
      ['koto', 0.2, '5.3.53.3', -1],
    ],
    rhythm: [
      ['bass', 0.4, '0..0..3. 0..0.53.', -2],
      ['taiko', 0.5, 'A..AA... A...A... A..AA... A.A.AAd.', -2],
      ['wood', 0.13, '..a...a. ..a...aa'],
    ],
    silentBars: 0,
    waits: 0,
  },
  boss: {
    beatsAMinute: 124,
    scale: IN,
    tunes: THREATS,
    leads: ['flute', 'koto'],
    figures: [
      ['koto', 0.2, '53535653 53536535', -1],
      ['koto', 0.2, '5.55.5.55.55.6.5', -1],
    ],
    rhythm: [
      ['bass', 0.38, '00300030 00300531', -2],
      ['taiko', 0.5, 'E..E..E. E..E.EE. E..E..E. E.E.E.EEA.AAeeee', -2],
      ['taiko', 0.26, '..e..e.e', -1],
      ['wood', 0.13, 'b.bbb.b.b.bbb.bb'],
      ['gong', 0.35, '0 . . .', -1],
    ],
    silentBars: 0,
    waits: 0,
  },
  victory: {
    ...CALM,
    beatsAMinute: 88,
    tunes: [TRIUMPH, LANTERNS, THEME],
    leads: ['flute', 'bell'],
    figures: [['koto', 0.28, '03568653 0356865.', -1]],
    rhythm: [['taiko', 0.3, 'G....... G.....G.', -2]],
    silentBars: 2,
    waits: 5,
  },
  defeat: { ...CALM, beatsAMinute: 56, scale: IN, tunes: [LAMENT], leads: ['flute', 'koto'], silentBars: 6, waits: 3 },
  pond: {
    ...CALM,
    beatsAMinute: 58,
    tunes: [POND, RIVER, WISHES, BAMBOO],
    leads: ['flute', 'bell', 'koto'],
    rhythm: [['drop', 0.07, '........ ...5.... ........ .....3.6']],
    silentBars: 2,
  },
}
