import { useMemo, useSyncExternalStore } from 'react'
import * as z from 'zod/mini'
import { createEmitter, type Emitter } from '../../app/emitter'
import { localText, recordIn } from '../../platform/webStorage'

const stored = localText('tanabata.learning')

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

const presentText = (): string => (refused?.replaces === stored.read() ? refused.text : stored.read())

export function learn(change: Partial<Learning>): void {
  const text = JSON.stringify({ ...recordIn(presentText(), schema), ...change })
  refused = stored.write(text) ? undefined : { text, replaces: stored.read() }
  changes.emit()
}

export function useLearning(): Learning {
  const text = useSyncExternalStore(changes.subscribe, presentText)
  return useMemo(() => recordIn(text, schema), [text])
}
