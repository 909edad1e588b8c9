import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { Access } from '../features/access/Access'
import { Notices } from '../features/notices/Notices'
import { Offline, worksOffline } from '../features/offline/Offline'
import { AchievementToast } from '../features/profile/AchievementToast'
import { Later } from './Later'

/** Beside the dialogs in the page, so that no layer of the root can trap them underneath one. */
export default function Toasts(): ReactNode {
  return createPortal(
    <>
      <Notices>
        <AchievementToast />
        {worksOffline && (
          <Later>
            <Offline />
          </Later>
        )}
      </Notices>
      <Later>
        <Access />
      </Later>
    </>,
    document.body,
  )
}
