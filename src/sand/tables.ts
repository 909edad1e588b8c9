// The content tables, flattened into typed arrays by element id, or by `pair` of ids, for the inner loops.
import {
  AIR,
  DRAUGHT,
  ELEMENT_IDS,
  ELEMENT_NAMES,
  ELEMENTS,
  SAND_TICKS_PER_SECOND,
  type Behaviour,
  type ElementName,
  type ElementSpec,
} from '../content/elements'
import { PHASE_CHANGES, REACTIONS, type PhaseChange, type Reaction } from '../content/reactions'
import { EMPTY } from './cell'
import { CERTAIN } from './dice'

const IDS = 256
export const pair = (first: number, second: number): number => (first << 8) | second

export const NAMES: readonly (ElementName | undefined)[] = Array.from({ length: IDS }, (_, id) =>
  ELEMENT_NAMES.find((name) => ELEMENT_IDS[name] === id),
)

const EMPTY_SPEC: ElementSpec = {
  ...AIR,
  category: 'gases',
  colour: '',
  behaviour: 'gas',
  capacity: Infinity,
  temperature: undefined,
}
const SPECS = NAMES.map((name, id) => (id === EMPTY ? EMPTY_SPEC : name && ELEMENTS[name]))
const KNOWN = [...SPECS.entries()].filter((entry): entry is [number, ElementSpec] => entry[1] !== undefined)

const column = (read: (spec: ElementSpec, id: number) => number | boolean | undefined, absent = 0): number[] =>
  SPECS.map((spec, id) => Number((spec && read(spec, id)) ?? absent))

function matrix<Table extends Int32Array | Float32Array>(
  Kind: new (length: number) => Table,
  read: (first: ElementSpec, second: ElementSpec) => number | boolean,
): Table {
  const table = new Kind(IDS * IDS)
  for (const [a, first] of KNOWN) for (const [b, second] of KNOWN) table[pair(a, b)] = Number(read(first, second))
  return table
}

const ticksIn = (seconds: number): number => Math.round(seconds * SAND_TICKS_PER_SECOND)
/** The odds each tick of something that takes this long on average. */
export const oddsWithin = (seconds: number): number => Math.round(CERTAIN / Math.max(1, ticksIn(seconds)))

export const MOVES: Record<Behaviour, number> = {
  fixed: 0,
  block: 1,
  powder: 2,
  liquid: 3,
  gas: 4,
  dart: 5,
  copies: 6,
  swallows: 7,
}
export const BEHAVIOUR = Uint8Array.from(column(({ behaviour }) => MOVES[behaviour]))

const isAiry = ({ behaviour }: ElementSpec): boolean => behaviour === 'gas' || behaviour === 'dart'
const isLiquid = ({ behaviour }: ElementSpec): boolean => behaviour === 'liquid'
const isLoose = ({ behaviour }: ElementSpec): boolean => behaviour === 'block' || behaviour === 'powder'

export const AIRY = Uint8Array.from(column(isAiry))
export const FALLS = Uint8Array.from(column((spec) => isLiquid(spec) || isLoose(spec)))
export const FIXED = Uint8Array.from(column((spec) => !isAiry(spec) && !isLiquid(spec) && !isLoose(spec), 1))
/** Whole cells a tick, at least one, and the odds of moving at all. */
export const STRIDE = Uint8Array.from(column(({ pace = 0 }) => Math.ceil(pace)))
export const STRIDE_ODDS = Int32Array.from(column(({ pace }) => pace && (CERTAIN * pace) / Math.ceil(pace)))

const SINKING = { throughLiquid: 0.4, throughLoose: 0.25 }

/** The odds that the first, lying on the second, changes places with it. */
export const SINKS = matrix(Int32Array, (upper, lower) => {
  if (upper.density <= lower.density) return 0
  if (isAiry(lower)) return CERTAIN
  if (isLiquid(lower)) return CERTAIN * SINKING.throughLiquid
  return isLoose(lower) && isLiquid(upper) ? CERTAIN * SINKING.throughLoose : 0
})

/** Whether the first can shoulder the second aside. */
export const PARTS = matrix(
  Int32Array,
  (mover, other) => mover.density > other.density && (isAiry(other) || isLiquid(other)),
)
/** Whether the first, a liquid, runs freely through the second: air or a lighter liquid. */
export const FLOWS_INTO = matrix(
  Int32Array,
  (liquid, other) => liquid.density > other.density && (other === EMPTY_SPEC || isLiquid(other)),
)
/** Whether the first, a gas, rises through the second. */
export const RISES = matrix(Int32Array, (gas, other) => isAiry(other) && gas.density < other.density)

/** Metal evens out about a third of a difference each tick. Under a half, no cell can overshoot its neighbour. */
const FULL_CONDUCTIVITY = 256
export const CONDUCTANCE = matrix(
  Float32Array,
  ({ conductivity: a }, { conductivity: b }) => (2 * a * b) / (a + b) / FULL_CONDUCTIVITY,
)
/** Degrees for a unit of heat. */
export const WARMING = Float32Array.from(column(({ capacity = 1 }) => 1 / capacity))
export const AIRING = Float32Array.from(
  column(({ behaviour }, id) => (behaviour === 'gas' ? DRAUGHT.gas : DRAUGHT.other) * WARMING[id]!),
)
export const COOLEST = Int32Array.from(column(({ temperature }) => temperature?.[0], AIR.temperature))
export const HOTTEST = Int32Array.from(column(({ temperature }) => temperature?.[1], AIR.temperature))
export const RESISTANCE = Uint8Array.from(column(({ resistance }) => resistance))

/** A life is counted in twos of ticks, so that smoke's fits a byte. */
export const TICKS_PER_LIFE = 2
export const LIFETIME = Uint8Array.from(column(({ lifetime }) => lifetime && ticksIn(lifetime) / TICKS_PER_LIFE))
export const REMAINS = Uint8Array.from(column(({ leaves }) => leaves && ELEMENT_IDS[leaves.element]))
export const REMAINS_ODDS = Int32Array.from(column(({ leaves }) => leaves && leaves.chance * CERTAIN))
export const VOLLEY_EVERY = Int32Array.from(column(({ volley }) => volley && ticksIn(volley.every)))
export const VOLLEY_LASTS = Int32Array.from(column(({ volley }) => volley && ticksIn(volley.lasts)))

const KINDLES_AT = Float32Array.from(column(({ burns }) => burns?.at, Infinity))
/** Zero for what is no fuel. */
export const BURN_OUT_ODDS = Int32Array.from(column(({ burns }) => burns && oddsWithin(burns.seconds)))
export const FUEL = Uint8Array.from(column(({ burns }) => burns !== undefined))

const changes = (when: PhaseChange['when']): (PhaseChange | undefined)[] =>
  NAMES.map((name) => PHASE_CHANGES.find((change) => change.from === name && change.when === when))

export const ON_HEATING = changes('above')
export const ON_COOLING = changes('below')
/** Between these two nothing comes of a particle's temperature. */
export const STABLE_UP_TO = Float32Array.from(ON_HEATING, (change, id) => change?.at ?? KINDLES_AT[id]!)
export const STABLE_DOWN_TO = Float32Array.from(ON_COOLING, (change) => change?.at ?? -Infinity)

export const RULES: readonly Reaction[] = REACTIONS
/** By pair of agent and subject: one more than the index into `RULES`, or zero. */
export const RULE_NUMBER = new Uint8Array(IDS * IDS)
RULES.forEach(({ agent, subject }, index) => (RULE_NUMBER[pair(ELEMENT_IDS[agent], ELEMENT_IDS[subject])] = index + 1))
export const RULE_ODDS = Int32Array.from(RULES, ({ seconds }) => oddsWithin(seconds))

const isAgentOf = (id: number, matters: (rule: Reaction) => unknown): boolean =>
  RULES.some((rule) => ELEMENT_IDS[rule.agent] === id && matters(rule))

/** Only agents and mortals look at their neighbours, so sand and water need not. */
export const ACTIVE = Uint8Array.from(
  column(({ lifetime }, id) => lifetime !== undefined || isAgentOf(id, (rule) => rule.subjectBecomes)),
)
export const ONLY_FALLS = FALLS.map((falls, id) => falls & ~ACTIVE[id]!)
/** What lets a fuel beside it burn: air, smoke, and whatever would light it. */
export const FEEDS_FIRE = Uint8Array.from(
  column(
    (_, id) => id === EMPTY || id === ELEMENT_IDS.smoke || isAgentOf(id, (rule) => rule.subjectBecomes === 'alight'),
  ),
)
