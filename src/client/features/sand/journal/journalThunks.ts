import type { Discovery } from '../../../../content/reactions'
import { withDiscoveries } from '../../../../profile/journal'
import type { AppThunk } from '../../../app/store'
import { advance } from '../../profile/advance'

/** Cheap enough to call with every frame's finds. Tells whether anything came of them. */
export const recordDiscoveries = (found: readonly Discovery[]): AppThunk<boolean> =>
  advance((career, now) => withDiscoveries(career, found, now))
