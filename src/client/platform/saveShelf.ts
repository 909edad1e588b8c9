import { createStore, del, entries, get, setMany } from 'idb-keyval'

/** One stored save: the text of a save file, and when it was written. */
export interface Shelved {
  text: string
  savedAt: number
}

/** Where saves are kept. Any call may be rejected: storage can be full or forbidden. */
export interface SaveShelf {
  read: (key: string) => Promise<Shelved | undefined>
  /** Writes all of them or none. */
  write: (...saves: [key: string, save: Shelved][]) => Promise<void>
  remove: (key: string) => Promise<void>
  list: () => Promise<[key: string, save: Shelved][]>
}

const PATIENCE_MS = 8000

/** Storage may never answer at all, and the game must not wait for it for ever. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage does not answer')), PATIENCE_MS)
    void work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

export function openSaveShelf(): SaveShelf {
  const store = createStore('tanabata', 'saves')
  // Async, because a browser that forbids storage throws on opening rather than rejects.
  return {
    read: async (key) => inTime(get<Shelved>(key, store)),
    write: async (...saves) => inTime(setMany(saves, store)),
    remove: async (key) => inTime(del(key, store)),
    list: async () => inTime(entries<string, Shelved>(store)),
  }
}
