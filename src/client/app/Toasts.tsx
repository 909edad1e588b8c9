import type { ReactNode } from 'react'
import { Access } from '../features/access/Access'
import { Notices } from '../features/notices/Notices'
import { startWorker } from '../features/offline/startWorker'
import { UpdateNotice } from '../features/offline/UpdateNotice'
import { AchievementToast } from '../features/profile/AchievementToast'
import { Later } from './Later'

void startWorker()

/** What goes with every screen. There is one in the page, on the game's own store: an update saves that store's run. */
export default function Toasts(): ReactNode {
  return (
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
    </>
  )
}
