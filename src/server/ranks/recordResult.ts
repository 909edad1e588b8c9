import type { Match } from '../../match/match'
import type { Database } from '../storage/database'

export const recordResult = (_tx: Database, _match: Match): Promise<void> => Promise.resolve()
