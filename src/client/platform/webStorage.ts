import type * as z from 'zod/mini'
import { jsonOrNothing } from '../../lib/json'

/** One key of the browser's storage. That may be full or forbidden, and neither throws here. */
interface StoredText {
  /** Empty if there is none. */
  read: () => string
  /** False if it was refused. */
  write: (text: string) => boolean
  remove: () => void
}

/** Where storage is forbidden, even naming it throws. */
function storedText(area: () => Storage, key: string): StoredText {
  function attempt<Result>(act: (storage: Storage) => Result): { result: Result } | undefined {
    try {
      return { result: act(area()) }
    } catch {
      return undefined
    }
  }
  return {
    read: () => attempt((storage) => storage.getItem(key))?.result ?? '',
    write: (text) => attempt((storage) => storage.setItem(key, text)) !== undefined,
    remove: () => void attempt((storage) => storage.removeItem(key)),
  }
}

export const localText = (key: string): StoredText => storedText(() => localStorage, key)

export const sessionText = (key: string): StoredText => storedText(() => sessionStorage, key)

/** Every field of the schema must have a default, which is also what a damaged text gives. */
export const recordIn = <Fields>(text: string, schema: z.ZodMiniType<Fields>): Fields =>
  schema.safeParse(jsonOrNothing(text)).data ?? schema.parse({})
