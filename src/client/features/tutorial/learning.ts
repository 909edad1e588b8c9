import { useMemo, useSyncExternalStore } from 'react'
import * as z from 'zod/mini'
import { createEmitter } from '../../app/emitter'

const KEY = 'tanabata.learning'

const schema = z.object({
  tutorial: z.catch(z.enum(['new', 'skipped', 'done']), 'new'),
  tips: z.catch(z.enum(['on', 'off']), 'on'),
  /** Ids of the tips that have had their turn. */
  seen: z.catch(z.array(z.string()), []),
})

/** What this browser's player has been taught. */
type Learning = z.infer<typeof schema>

const changes = createEmitter<void>()
/** Stands in for storage that refuses to be written, so that a dismissed tip still goes away. */
let unstored: string | undefined

function storedText(): string {
  try {
    return unstored ?? localStorage.getItem(KEY) ?? '{}'
  } catch {
    return '{}'
  }
}

function parsed(text: string): Learning {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return schema.parse({})
  }
}

export function learn(change: Partial<Learning>): void {
  const text = JSON.stringify({ ...parsed(storedText()), ...change })
  try {
    localStorage.setItem(KEY, text)
    unstored = undefined
  } catch {
    unstored = text
  }
  changes.emit()
}

export function useLearning(): Learning {
  const text = useSyncExternalStore(changes.subscribe, storedText)
  return useMemo(() => parsed(text), [text])
}
