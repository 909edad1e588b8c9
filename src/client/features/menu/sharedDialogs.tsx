import { CircleHelp, Save, Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Route } from 'wouter'
import { closeTo, open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { HelpDialog } from '../help/HelpDialog'
import { SavesDialog } from '../saves/SavesDialog'
import { SettingsDialog } from '../settings/SettingsDialog'

/** The dialogs that both the menu and the pause screen open, each under its parent's address. */
const SHARED_DIALOGS = [
  { name: 'saves', icon: Save, Dialog: SavesDialog },
  { name: 'settings', icon: Settings, Dialog: SettingsDialog },
  { name: 'help', icon: CircleHelp, Dialog: HelpDialog },
] as const

const pathOf = (parent: string, name: string): string => `${parent.replace(/\/$/, '')}/${name}`

export const sharedDialogRoutes = (parent: string): ReactNode =>
  SHARED_DIALOGS.map(({ name, Dialog }) => (
    <Route key={name} path={pathOf(parent, name)}>
      <Dialog onClose={() => closeTo(parent)} />
    </Route>
  ))

export function SharedDialogButtons({ parent }: { parent: string }): ReactNode {
  const { t } = useTranslation()
  return SHARED_DIALOGS.map(({ name, icon }) => (
    <Button key={name} icon={icon} onClick={() => open(pathOf(parent, name))}>
      {t(`${name}.title`)}
    </Button>
  ))
}
