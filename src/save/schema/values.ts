import * as z from 'zod/mini'
import { STARTING_HEALTH } from '../../content/round'
import { LIMITS } from '../limits'

export const wholeNumber = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max))

/** The length is checked first, or a huge list of wrong items would be described item by item. */
export const listOf = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> =>
  z.pipe(z.array(z.unknown()).check(z.maxLength(most)), z.array(item))

/** The same schema for each key. Other keys are dropped, so a row can leave a table without a migration. */
export const each = <Key extends string, Value extends z.ZodMiniType>(
  keys: readonly Key[],
  value: Value,
): z.ZodMiniObject<Record<Key, Value>> =>
  z.object(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>)

const coordinate = wholeNumber(-LIMITS.coordinate, LIMITS.coordinate)

export const hexSchema = z.object({ q: coordinate, r: coordinate, z: z._default(wholeNumber(-1, 1), 0) })
export const countSchema = wholeNumber(0, LIMITS.count)
export const waveSchema = wholeNumber(1, LIMITS.waves)
export const healthSchema = wholeNumber(0, STARTING_HEALTH)

/**
 * For what play adds to. One over the limit is read as the limit: were it refused, a file that was let in just under it
 * could not be saved again.
 */
export const tallySchema = z.pipe(
  wholeNumber(0, LIMITS.overgrown),
  z.transform((tally) => Math.min(tally, LIMITS.count)),
)
