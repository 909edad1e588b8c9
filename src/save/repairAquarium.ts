import * as z from 'zod/mini'
import { TANK } from '../content/pond'
import { clamp } from '../lib/maths'
import { newAquarium, type Aquarium } from '../profile/aquarium'
import { fishSchema } from './schema/pondSchema'

export const REPAIR_KINDS = ['list', 'species', 'weight', 'variant', 'slots', 'crowded'] as const

/** What was wrong, and with how many things. The client translates it. */
export type Repairs = Partial<Record<(typeof REPAIR_KINDS)[number], number>>

/** Each field is what was stored, or nothing if that was of no use. */
const lenient = <Value>(schema: z.ZodMiniType<Value>) => z.catch(z.optional(schema), undefined)
const { id, v, w } = fishSchema.shape
const looseFish = z.catch(z.object({ id: lenient(id), v: lenient(v), w: lenient(w) }), {})
const looseTank = z.catch(z.object({ fish: lenient(z.array(z.unknown())), slots: lenient(z.number()) }), {})

/** Far more than any tank holds. The rest of a longer list is counted, but not read. */
const MOST_READ = 1000

/** Makes a sound tank of whatever was stored. A profile that has none at all is simply from before its first fish. */
export function repairAquarium(stored: unknown): { aquarium: Aquarium; repairs: Repairs } {
  const aquarium = newAquarium()
  const repairs: Repairs = {}
  if (stored === undefined) return { aquarium, repairs }
  const note = (kind: keyof Repairs, count = 1): void => void (repairs[kind] = (repairs[kind] ?? 0) + count)

  const { fish, slots } = looseTank.parse(stored)
  aquarium.slots = clamp(Math.floor(slots ?? 0), TANK.firstSlots, TANK.mostSlots)
  if (aquarium.slots !== slots) note('slots')
  if (!fish) note('list')
  else if (fish.length > MOST_READ) note('crowded', fish.length - MOST_READ)

  for (const item of fish?.slice(0, MOST_READ) ?? []) {
    const { id, v, w } = looseFish.parse(item)
    if (!id) note('species')
    else if (!w) note('weight')
    else if (aquarium.fish.length === aquarium.slots) note('crowded')
    else {
      if (!v) note('variant')
      aquarium.fish.push({ id, v: v ?? 'normal', w })
    }
  }
  return { aquarium, repairs }
}
