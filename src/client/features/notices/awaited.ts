import type { AppState } from '../../app/store'
import type { ShownNotice } from './noticesSlice'

/** The notice that is held back until the keeper's figure gets to what it tells of. */
export const selectAwaitedNotice = ({ notices: { shown, awaited } }: AppState): ShownNotice | undefined =>
  shown.find((notice) => awaited.some(({ type }) => type === notice.type))

/** Gold that the rules have paid for a treasure that the figure has not reached. */
export function selectAwaitedGold(state: AppState): number {
  const notice = selectAwaitedNotice(state)
  return notice?.type === 'treasureTaken' ? notice.gold : 0
}
