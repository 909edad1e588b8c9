import type { Discovery } from '../../../../content/reactions'
import { withDiscoveries } from '../../../../profile/journal'
import type { AppThunk } from '../../../app/store'
import { noticed } from '../../notices/noticesSlice'
import { advance } from '../../profile/advance'

/** Writes down and announces what is new among a world's finds. Those that come close together share one notice. */
export const recordDiscoveries =
  (found: readonly Discovery[]): AppThunk =>
  (dispatch, getState) => {
    const { profile, notices } = getState()
    const [first, ...others] = found.filter((id) => !profile.data.journal.includes(id))
    const written = dispatch(advance((career, now) => withDiscoveries(career, found, now)))
    if (!first || !written) return
    const shown = notices.shown.find((notice) => notice.type === 'discovered')
    dispatch(noticed({ type: 'discovered', page: first, others: others.length + (shown ? shown.others + 1 : 0) }))
  }
