import { IDBFactory } from 'fake-indexeddb'
import assert from 'node:assert/strict'
import { gunzipSync } from 'node:zlib'
import { createEmitter } from '../../../src/client/app/emitter'
import { createStore } from '../../../src/client/app/store'
import { credentials, guest, keepSeat } from '../../../src/client/features/online/guest'
import { restoreProfile } from '../../../src/client/features/profile/storedProfile'
import { goalSlice } from '../../../src/client/features/recipes/goalSlice'
import { keptReplay } from '../../../src/client/features/replay/importedReplay'
import { rememberedPause } from '../../../src/client/features/sand/engine/pause'
import { listScenes } from '../../../src/client/features/sand/scenes/sceneShelf'
import { storedKit, storeKit } from '../../../src/client/features/sand/tools/kit'
import { restoreAutosave } from '../../../src/client/features/saves/restoreAutosave'
import { listSlots } from '../../../src/client/features/saves/slotThunks'
import { storedSettings } from '../../../src/client/features/settings/storedSettings'
import { bookmarkedMoves } from '../../../src/client/features/tutorial/bookmark'
import { gameAfter } from '../../../src/client/features/tutorial/gameAfter'
import { learn } from '../../../src/client/features/tutorial/learning'
import { openSaveShelf, type Shelved } from '../../../src/client/platform/saveShelf'
import { pick } from '../../../src/lib/random'
import { credentialsSchema } from '../../../src/match/schemas'
import { ACCEPTED, fixture, type Format } from '../Format'
import { mutated, mutatedJson } from '../mutator'

interface Stored {
  localStorage: Record<string, string>
  sessionStorage: Record<string, string>
  indexedDB: Record<string, Shelved>
}

type Entry = [key: string, json: string]

const STORED = JSON.parse(gunzipSync(fixture('browser-v1.json.gz')).toString()) as Stored

/** Gives Node some of a browser's globals, until the function that it returns is called. */
function lend(globals: object): () => void {
  Object.assign(globalThis, globals)
  return () => Object.keys(globals).forEach((name) => Reflect.deleteProperty(globalThis, name))
}

/** Every record of local and session storage is read, and written again. A wrong value falls back to its default. */
export function webStorage(): Format<Entry> {
  const samples = Object.entries({ ...STORED.localStorage, ...STORED.sessionStorage })
  let items = new Map<string, string>()
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
  }
  return {
    mutant(random) {
      const [key, json] = pick(random, samples)
      return [key, mutated(json, random)]
    },
    take(entry) {
      items = new Map([entry])
      for (const read of [storedSettings, goalSlice.getInitialState, keptReplay, rememberedPause]) read()
      gameAfter(bookmarkedMoves())
      learn({ tips: 'off' })
      const kit = storedKit()
      storeKit(kit)
      assert.deepEqual(storedKit(), kit)
      const { secret } = credentialsSchema.parse(credentials())
      keepSeat('ABCDEF')
      assert.equal(guest().secret, secret, 'The guest is lost')
      return ACCEPTED
    },
    close: lend({ localStorage: storage, sessionStorage: storage }),
  }
}

/** The game starts on IndexedDB with one record changed. It must not blame storage, and the run must go on. */
export function shelf(): Format<Entry> {
  const samples = Object.entries(STORED.indexedDB)
  const tab = { owns: () => true, onOusted: () => undefined, takeOver: () => undefined }
  return {
    mutant(random) {
      const [key, record] = pick(random, samples)
      return [key, mutatedJson(JSON.stringify(record), random)]
    },
    async take([key, json]) {
      indexedDB = new IDBFactory()
      const shelf = openSaveShelf()
      await shelf.write(...samples, [key, JSON.parse(json) as Shelved])
      const { store } = createStore({ shelf, tab, runEvents: createEmitter(), battleEvents: createEmitter() })
      await Promise.all([
        store.dispatch(restoreAutosave()),
        store.dispatch(restoreProfile()),
        store.dispatch(listSlots()),
      ])

      const { saves, record, profile } = store.getState()
      assert.equal(saves.trouble, undefined)
      assert(record && profile.seen, 'The run or the profile is lost')
      // As a list shows it, and as its file is named.
      for (const { savedAt } of [...(saves.slots ?? []), ...(await listScenes(shelf))]) new Date(savedAt).toISOString()
      return ACCEPTED
    },
    close: lend({ indexedDB: undefined }),
  }
}
