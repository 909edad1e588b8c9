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

export function openSaveShelf(): SaveShelf {
  const store = createStore('tanabata', 'saves')
  // Async, because a browser that forbids storage throws on opening rather than rejects.
  return {
    read: async (key) => get<Shelved>(key, store),
    write: async (...saves) => setMany(saves, store),
    remove: async (key) => del(key, store),
    list: async () => entries<string, Shelved>(store),
  }
}
