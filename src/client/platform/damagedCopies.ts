import type { SaveShelf, Shelved } from './saveShelf'

/** Where something that saves itself is kept, and where the copies go that would not open. */
export interface ShelfPlace {
  key: string
  damagedPrefix: string
}

/** Copies what is stored to where the player can find it, and nothing overwrites it. */
export async function putAside(shelf: SaveShelf, { key, damagedPrefix }: ShelfPlace): Promise<void> {
  const stored = await shelf.read(key)
  if (stored) await shelf.write([damagedPrefix + stored.savedAt, stored])
}

/** Puts what is stored aside, and only then leaves a sound copy in its place, or nothing. */
export async function replaceDamaged(shelf: SaveShelf, place: ShelfPlace, sound?: Shelved): Promise<void> {
  await putAside(shelf, place)
  await (sound ? shelf.write([place.key, sound]) : shelf.remove(place.key))
}
