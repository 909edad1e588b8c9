import type { Database } from '../storage/database'
import type { Identity } from './identity'

/** One part of what the server keeps of a player. */
export interface OwnData {
  /** All of it, for the player to download. */
  export: (db: Database, owner: Identity) => Promise<object>
  /** Runs inside the transaction that deletes the account. What others share stays, without the owner's name. */
  erase: (tx: Database, owner: Identity) => Promise<void>
}
