import * as z from 'zod/mini'
import { PRIORITIES } from '../../content/attacks'
import { MVP } from '../../content/economy'
import { VEINS } from '../../content/energy'
import { MEADOW } from '../../content/meadow'
import { DIFFICULTIES, MODES } from '../../content/modes'
import { MOST_POURS, POUR_ELEMENTS } from '../../content/pours'
import { BEST_QUALITY, FIRST_QUALITY } from '../../content/qualities'
import { ROUND } from '../../content/round'
import { BASE_GEMS, CRAFTED_KINDS, TOWER_KINDS } from '../../content/towers'
import { ADAPTIVE_COUNT } from '../../content/waves'
import { FEATURE_KINDS, STAIR_KINDS } from '../../rules/map/terrain'
import { PHASE_NAMES, type Run } from '../../rules/run'
import { LIMITS, MAX_SEED_LENGTH } from '../limits'
import { healthSchema, hexSchema, listOf, tallySchema, waveSchema, wholeNumber } from './values'

const amount = z.number().check(z.gte(0))
const towerId = wholeNumber(0, LIMITS.towerId)
const link = z.tuple([towerId, towerId])

export const settingsSchema = z.object({
  mode: z.enum(MODES),
  seed: z.string().check(z.maxLength(MAX_SEED_LENGTH)),
  difficulty: z.enum(DIFFICULTIES),
  world: z.optional(z.enum(['cavern', 'river'])),
})

const player = z.object({
  health: healthSchema,
  experience: tallySchema,
  gold: tallySchema,
  wish: z.nullable(z.enum(BASE_GEMS)),
  extraEnemies: wholeNumber(-ADAPTIVE_COUNT.mostAdded, ADAPTIVE_COUNT.mostAdded),
  invulnerable: z.boolean(),
  totals: z.object({
    wavesCleared: tallySchema,
    kills: tallySchema,
    eliteKills: tallySchema,
    leaks: tallySchema,
    ticks: tallySchema,
    damage: amount,
    oreUsed: amount,
    goldEarned: tallySchema,
    crafted: listOf(z.enum(CRAFTED_KINDS), LIMITS.commands),
    merges: tallySchema,
    bought: z.object({ reroll: tallySchema, wish: tallySchema, downgrade: tallySchema, miner: tallySchema }),
    pours: z.optional(z.object({ count: tallySchema, damage: amount })),
  }),
})

const phase = z.object({
  name: z.enum(PHASE_NAMES),
  wave: waveSchema,
  stonesPlaced: wholeNumber(0, ROUND.stones),
  chosen: listOf(towerId, ROUND.keeps),
})

const hexes = listOf(hexSchema, LIMITS.tiles)

const terrain = z.object({
  stairs: listOf(z.object({ kind: z.enum(STAIR_KINDS), low: hexSchema, high: hexSchema }), LIMITS.stairs),
  tunnels: listOf(z.object({ lanes: z.tuple([hexes, hexes]) }), LIMITS.features),
  features: listOf(z.object({ kind: z.enum(FEATURE_KINDS), hexes }), LIMITS.features),
  treasure: hexSchema,
})

const map = z.object({
  tiles: hexes,
  entry: hexSchema,
  exit: hexSchema,
  checkpoints: listOf(hexSchema, MEADOW.checkpoints.length),
  terrain: z.optional(terrain),
})

const oreHex = z.object({
  at: hexSchema,
  vein: z.enum(VEINS),
  capacity: z.number().check(z.gt(0)),
  reserve: amount,
  used: amount,
})

const tower = z.object({
  id: towerId,
  kind: z.enum(TOWER_KINDS),
  quality: wholeNumber(FIRST_QUALITY, BEST_QUALITY),
  at: hexSchema,
  fresh: z.boolean(),
  combined: z.boolean(),
  priority: z.enum(PRIORITIES),
  stars: wholeNumber(0, MVP.most),
  damage: amount,
  waveDamage: amount,
  kills: tallySchema,
})

const board = z.object({
  map,
  ore: listOf(oreHex, LIMITS.tiles),
  towers: listOf(tower, LIMITS.tiles),
  links: listOf(link, LIMITS.tiles),
  dragged: listOf(link, LIMITS.commands),
  nextTowerId: towerId,
  mostAuras: z.optional(tallySchema),
  keeper: z.optional(hexSchema),
  treasureTaken: z.optional(z.literal(true)),
  pours: z.optional(listOf(z.object({ at: hexSchema, element: z.enum(POUR_ELEMENTS) }), MOST_POURS)),
})

export const runSchema: z.ZodMiniType<Run> = z.object({ settings: settingsSchema, player, phase, board })
