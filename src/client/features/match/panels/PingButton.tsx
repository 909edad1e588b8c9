import { MapPin } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { useAppStore } from '../../../app/hooks'
import { PATHS } from '../../../app/navigation'
import { useHotkeys } from '../../../platform/useHotkeys'
import { IconButton } from '../../../ui/IconButton'
import { useMatch } from '../matchContext'

/** The key pings the hex under the cursor. Without a cursor it does as the button does, and waits for a pick. */
export function PingButton(): ReactNode {
  const { t } = useTranslation('match')
  const store = useAppStore()
  const { coop, pinging } = useMatch()
  const uncovered = useLocation()[0] === PATHS.game
  const toggle = (): void => pinging.arm(!pinging.armed)

  function pingCursor(): void {
    const { cursor } = store.getState().control
    if (cursor) pinging.send(cursor)
    else toggle()
  }
  useHotkeys({ Digit7: pingCursor }, coop && uncovered)
  // These come before the board's own, which would place a stone or open the menu.
  useHotkeys({ Enter: pingCursor, NumpadEnter: pingCursor, Escape: toggle }, pinging.armed && uncovered)
  if (!coop) return null

  return (
    <IconButton
      icon={MapPin}
      label={t('ping.tool')}
      caption={t('ping.caption')}
      hotkey="7"
      aria-pressed={pinging.armed}
      data-ready={pinging.armed}
      onClick={toggle}
    />
  )
}
