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

/** Counted in beats, so that a page that was frozen for a while does not blame storage for it. */
const PATIENCE = { beats: 8, beatMs: 1000 }

/** Storage may never answer at all, and the game must not wait for it for ever. */
function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    let left = PATIENCE.beats
    const beat = (): void => {
      if (left-- === 0) reject(new Error('Storage does not answer'))
      else timer = setTimeout(beat, PATIENCE.beatMs)
    }
    let timer: ReturnType<typeof setTimeout>
    beat()
    void work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** A record of another shape is a damaged save like any other, and no failure of storage. */
function asShelved(record: Partial<Shelved> | null): Shelved {
  const { text, savedAt } = record ?? {}
  return {
    text: typeof text === 'string' ? text : '',
    savedAt: (typeof savedAt === 'number' && new Date(savedAt).getTime()) || 0,
  }
}

export function openSaveShelf(): SaveShelf {
  const store = createStore('tanabata', 'saves')
  // Async, because a browser that forbids storage throws on opening rather than rejects.
  return {
    read: async (key) =>
      inTime(get<Shelved>(key, store)).then((record) => (record === undefined ? record : asShelved(record))),
    write: async (...saves) => inTime(setMany(saves, store)),
    remove: async (key) => inTime(del(key, store)),
    list: async () => (await inTime(entries<string, Shelved>(store))).map(([key, record]) => [key, asShelved(record)]),
  }
}
