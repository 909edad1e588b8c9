import type { ReactNode } from 'react'
import { ONLINE_MODES, type OnlineMode } from '../../../../content/online'
import { replaceWith } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { createMatch } from '../connection/api'
import { credentials, keepName, keepSeat } from '../guest'
import { matchPath } from '../matchCode'

async function create(mode: OnlineMode): Promise<void> {
  keepName(credentials().name || 'Guest')
  const created = await createMatch({ ...credentials(), mode, speed: 1 })
  if ('refusal' in created) return
  keepSeat(created.code)
  replaceWith(matchPath(created.code))
}

export const OnlineDialog = ({ onClose }: { onClose: () => void }): ReactNode => (
  <Dialog title="Online" onClose={onClose}>
    {ONLINE_MODES.map((mode) => (
      <Button key={mode} onClick={() => void create(mode)}>
        {mode}
      </Button>
    ))}
  </Dialog>
)
