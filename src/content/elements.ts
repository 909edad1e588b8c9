export const ELEMENT_CATEGORIES = ['solids', 'liquids', 'gases', 'energy', 'utility'] as const
export type ElementCategory = (typeof ELEMENT_CATEGORIES)[number]

/** Scene files store these, so one may never change. Air is 0, and 255 is the world's edge. */
export const ELEMENT_IDS = {
  stone: 1,
  sand: 2,
  wood: 3,
  metal: 4,
  ice: 5,
  water: 6,
  oil: 7,
  lava: 8,
  moltenMetal: 9,
  steam: 10,
  smoke: 11,
  fire: 12,
  spark: 13,
  electricity: 14,
  glass: 15,
  clone: 16,
  void: 17,
} as const

export type ElementName = keyof typeof ELEMENT_IDS
export const ELEMENT_NAMES = Object.keys(ELEMENT_IDS) as ElementName[]

/** A block falls straight, a powder also slides, and a dart flies in a line. */
export type Behaviour = 'fixed' | 'block' | 'powder' | 'liquid' | 'gas' | 'dart' | 'copies' | 'swallows'

export interface ElementSpec {
  category: ElementCategory
  colour: string
  behaviour: Behaviour
  /** In kg/m³. */
  density: number
  /** How well it passes heat on, relative to the others. */
  conductivity: number
  /** The heat that warms it by a degree, relative to the others; 1 if absent. */
  capacity?: number
  /** In °C; that of the room if absent. A new particle is anywhere in the range. */
  temperature?: readonly [least: number, most: number]
  /** Cells a tick: sideways for a liquid, upwards for a gas, onwards for a dart. */
  pace?: number
  /** Seconds. It cools from the top of its temperature range to the bottom as they pass. */
  lifetime?: number
  /** What it may leave when its time is up. */
  leaves?: { element: ElementName; chance: number }
  /** For a fuel: the °C at which it catches, and the seconds that a particle burns on average. */
  burns?: { at: number; seconds: number }
  /** For a conductor: the volts that a pulse loses in each cell. */
  resistance?: number
  /** Clone lets it off for `lasts` seconds out of `every`, rather than steadily. */
  volley?: { every: number; lasts: number }
}

type Basics = [colour: string, behaviour: Behaviour, density: number, conductivity: number]

const row =
  (category: ElementCategory) =>
  ([colour, behaviour, density, conductivity]: Basics, extras?: Partial<ElementSpec>): ElementSpec => ({
    category,
    colour,
    behaviour,
    density,
    conductivity,
    ...extras,
  })

const solid = row('solids')
const liquid = row('liquids')
const gas = row('gases')
const energy = row('energy')
const utility = row('utility')

/** In the palette's order. What turns into what is in `reactions.ts`. */
export const ELEMENTS: Record<ElementName, ElementSpec> = {
  stone: solid(['#808080', 'block', 2500, 30]),
  sand: solid(['#C2B280', 'powder', 1600, 15]),
  wood: solid(['#8B4513', 'fixed', 600, 5], { burns: { at: 300, seconds: 2.5 } }),
  metal: solid(['#A9A9A9', 'fixed', 7800, 90], { resistance: 1 }),
  ice: solid(['#BFE6F5', 'block', 917, 40], { capacity: 2, temperature: [-30, -30] }),
  glass: solid(['#9FD8D0', 'fixed', 2500, 10]),
  water: liquid(['#4169E1', 'liquid', 1000, 40], { capacity: 4, pace: 8, resistance: 8 }),
  oil: liquid(['#4A4A2A', 'liquid', 800, 8], { pace: 4, burns: { at: 200, seconds: 0.6 } }),
  lava: liquid(['#FF4500', 'liquid', 2500, 20], { capacity: 24, temperature: [1000, 1200], pace: 0.4 }),
  moltenMetal: liquid(['#FFB347', 'liquid', 7000, 60], {
    capacity: 6,
    temperature: [1550, 1600],
    pace: 2,
    resistance: 2,
  }),
  steam: gas(['#E0E0E0', 'gas', 0.6, 3], { temperature: [120, 140], pace: 0.75 }),
  smoke: gas(['#2F2F2F', 'gas', 1.1, 1], { temperature: [20, 90], pace: 0.5, lifetime: 5 }),
  fire: energy(['#FF6600', 'gas', 0.3, 8], {
    temperature: [400, 800],
    pace: 0.35,
    lifetime: 2,
    leaves: { element: 'smoke', chance: 0.15 },
  }),
  spark: energy(['#FFFF00', 'dart', 1, 2], {
    temperature: [1000, 1000],
    pace: 1.5,
    lifetime: 0.5,
    volley: { every: 1.6, lasts: 0.1 },
  }),
  electricity: energy(['#00FFFF', 'dart', 1, 1], { pace: 1, lifetime: 0.2 }),
  clone: utility(['#00FF00', 'copies', 10_000, 1]),
  void: utility(['#000000', 'swallows', 10_000, 1]),
}

/** Air never warms or cools: it is the room, towards whose temperature everything tends. */
export const AIR = { density: 1.2, conductivity: 0.25, temperature: 20 }

/**
 * The world is a thin slice, so every particle also gives the room this share of its excess heat each tick. Without
 * that, a cloud would never rain and a mountain never cool.
 */
export const DRAUGHT = { gas: 0.004, other: 0.001 }

export const TEMPERATURE_LIMITS = { least: -273, most: 3000 }

/** `heating` is the heat that a pulse leaves in a cell for each volt. */
export const VOLTAGE = { least: 10, most: 1000, step: 10, usual: 220, heating: 0.1 }

/** Either way from an element's colour: degrees of hue, and points of saturation and lightness. */
export const COLOUR_VARIATION = { hue: 5, saturation: 10, lightness: 10 }

export const SAND_TICKS_PER_SECOND = 60
export const LARGEST_SAND_SIDE = 1024
