import { useMemo, useSyncExternalStore } from 'react'
import * as z from 'zod/mini'
import { createEmitter, type Emitter } from '../../app/emitter'

const KEY = 'tanabata.learning'

const schema = z.object({
  tutorial: z.catch(z.enum(['new', 'skipped', 'done']), 'new'),
  tips: z.catch(z.enum(['on', 'off']), 'on'),
  /** Ids of the tips that have had their turn. */
  seen: z.catch(z.array(z.string()), []),
})

/** What this browser's player has been taught. */
type Learning = z.infer<typeof schema>

const changes: Emitter<void> = createEmitter()
/** A change that storage refused. It stands in for the text that it was to replace, so a dismissed tip still goes. */
let refused: { text: string; replaces: string } | undefined

function storedText(): string {
  try {
    return localStorage.getItem(KEY) ?? '{}'
  } catch {
    return '{}'
  }
}

const presentText = (): string => (refused?.replaces === storedText() ? refused.text : storedText())

function parsed(text: string): Learning {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return schema.parse({})
  }
}

export function learn(change: Partial<Learning>): void {
  const text = JSON.stringify({ ...parsed(presentText()), ...change })
  try {
    localStorage.setItem(KEY, text)
    refused = undefined
  } catch {
    refused = { text, replaces: storedText() }
  }
  changes.emit()
}

export function useLearning(): Learning {
  const text = useSyncExternalStore(changes.subscribe, presentText)
  return useMemo(() => parsed(text), [text])
}
