import * as z from 'zod/mini'
import { ENEMY_KINDS } from '../../content/enemies'
import { BEST_QUALITY, FIRST_QUALITY } from '../../content/qualities'
import { TOWER_KINDS } from '../../content/towers'
import { hex, hexDistance, hexKey, ORIGIN, type Hex } from '../../lib/hex'
import { FIELD_RADIUS, type Scenario } from '../../rules/scenario'
import { listOf, wholeNumber } from '../../save/schema/values'
import { SCENARIO_LIMITS as LIMITS } from './limits'

// Each message follows the path of the value that it is about.

function kindOf<Kind extends string>(kinds: readonly Kind[]): z.ZodMiniType<Kind> {
  const tidied = z.transform((kind) => (typeof kind === 'string' ? kind.trim().toUpperCase() : kind))
  return z.pipe(tidied, z.enum(kinds))
}

const place = { q: z.int(), r: z.int(), z: z.optional(z.literal(0, 'must be 0: the field is flat')) }
const hexOf = ({ q, r }: Pick<Hex, 'q' | 'r'>): Hex => hex(q, r)

const onField = z.refine<Pick<Hex, 'q' | 'r'>>(
  (item) => hexDistance(hexOf(item), ORIGIN) <= FIELD_RADIUS,
  `is off the field, which has radius ${FIELD_RADIUS}`,
)

const oneToAHex = (list: string): z.core.$ZodCheck<Pick<Hex, 'q' | 'r'>[]> =>
  z.superRefine((items, context) => {
    const keys = items.map((item) => hexKey(hexOf(item)))
    for (const [index, key] of keys.entries()) {
      const first = keys.indexOf(key)
      if (first < index)
        context.addIssue({ code: 'custom', path: [index], message: `is on the hex of ${list}[${first}]` })
    }
  })

const ore = z.strictObject({ ...place, reserve: z.number().check(z.gte(0), z.lte(LIMITS.reserve)) }).check(onField)

const tower = z
  .strictObject({
    kind: kindOf(TOWER_KINDS),
    ...place,
    quality: z.optional(wholeNumber(FIRST_QUALITY, BEST_QUALITY)),
  })
  .check(onField)

const enemy = z
  .strictObject({
    kind: kindOf(ENEMY_KINDS),
    ...place,
    hp: z.optional(z.number().check(z.gt(0), z.lte(LIMITS.hp))),
    to: z.optional(z.strictObject(place).check(onField)),
  })
  .check(onField)

const file = z.strictObject({
  seconds: z.number().check(z.gte(0), z.lte(LIMITS.seconds)),
  ore: z._default(listOf(ore, LIMITS.ore).check(oneToAHex('ore')), []),
  towers: z._default(listOf(tower, LIMITS.towers).check(oneToAHex('towers')), []),
  enemies: z._default(listOf(enemy, LIMITS.enemies), []),
})

function toScenario({ seconds, ore, towers, enemies }: z.infer<typeof file>): Scenario {
  return {
    seconds,
    ore: ore.map(({ reserve, ...at }) => ({ at: hexOf(at), reserve })),
    towers: towers.map(({ kind, quality, ...at }) => ({ kind, quality, at: hexOf(at) })),
    enemies: enemies.map(({ kind, hp, to, ...at }) => ({ kind, at: hexOf(at), hp, to: to && hexOf(to) })),
  }
}

export const scenarioSchema = z.pipe(file, z.transform(toScenario))
