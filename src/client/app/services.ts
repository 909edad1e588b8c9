import type { BattleEvent } from '../../rules/battle/battle'
import type { RunEvent } from '../../rules/commands'
import type { SaveShelf } from '../platform/saveShelf'
import type { TabClaim } from '../platform/tabClaim'
import type { Emitter } from './emitter'

/** What thunks and listeners may reach outside the store. */
export interface Services {
  shelf: SaveShelf
  tab: TabClaim
  /** Events are moments, not state, so the scene hears of them here. */
  runEvents: Emitter<RunEvent>
  /** Of the battle that is being played or watched. */
  battleEvents: Emitter<BattleEvent>
}
