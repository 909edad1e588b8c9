import * as z from 'zod/mini'
import { PRIORITIES } from '../../content/attacks'
import { POUR_ELEMENTS } from '../../content/pours'
import { RECIPES } from '../../content/recipes'
import { BASE_GEMS } from '../../content/towers'
import { CONJURED_KINDS } from '../../rules/commands'
import type { Recording } from '../../rules/recording'
import { LIMITS } from '../limits'
import { countSchema, healthSchema, hexSchema, listOf, waveSchema } from './values'

const MOST_INGREDIENTS = Math.max(...Object.values(RECIPES).map((recipe) => recipe.length))

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['endBuild', 'startWave', 'playOn', 'toggleInvulnerable', 'reroll']) }),
  z.object({
    type: z.literal(['place', 'remove', 'toggleKeep', 'downgrade', 'buyMiner', 'mop', 'walk']),
    at: hexSchema,
  }),
  z.object({ type: z.literal('relink'), at: hexSchema, to: hexSchema }),
  z.object({ type: z.literal('craft'), at: hexSchema, others: listOf(hexSchema, MOST_INGREDIENTS - 1) }),
  z.object({ type: z.literal('setPriority'), at: hexSchema, priority: z.enum(PRIORITIES) }),
  z.object({ type: z.literal('wish'), kind: z.enum(BASE_GEMS) }),
  z.object({ type: z.literal('pour'), at: hexSchema, element: z.enum(POUR_ELEMENTS) }),
  z.object({ type: z.literal('conjure'), at: hexSchema, kind: z.enum(CONJURED_KINDS) }),
])

const waveRecord = z.object({
  wave: waveSchema,
  ticks: countSchema,
  kills: countSchema,
  leaks: countSchema,
  health: healthSchema,
  ore: countSchema,
  // Any short word will do here: a wrong hash is for playing the replay to find.
  hash: z.string().check(z.regex(/^[\w-]{1,64}$/)),
})

export const recordingSchema: z.ZodMiniType<Recording> = z.object({
  rules: z.nullable(countSchema),
  assisted: z.boolean(),
  commands: listOf(commandSchema, LIMITS.commands),
  waves: listOf(waveRecord, LIMITS.waves),
})
