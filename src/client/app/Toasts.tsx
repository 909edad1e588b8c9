import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { Access } from '../features/access/Access'
import { Notices } from '../features/notices/Notices'
import { startWorker } from '../features/offline/startWorker'
import { UpdateNotice } from '../features/offline/UpdateNotice'
import { AchievementToast } from '../features/profile/AchievementToast'
import { Later } from './Later'

void startWorker()

/** Beside the dialogs in the page, so that no layer of the root can trap them underneath one. */
export default function Toasts(): ReactNode {
  return createPortal(
    <>
      <Notices>
        <AchievementToast />
        <Later>
          <UpdateNotice />
        </Later>
      </Notices>
      <Later>
        <Access />
      </Later>
    </>,
    document.body,
  )
}
