import { CircleHelp, Ghost, Save, Settings, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Route } from 'wouter'
import { closeTo, open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { HelpDialog } from '../help/HelpDialog'
import { SavesDialog } from '../saves/SavesDialog'
import { SettingsDialog } from '../settings/SettingsDialog'
import { onDemand } from './onDemand'

const ProfileDialog = onDemand(() => import('../profile/ProfileDialog'))
const BestiaryDialog = onDemand(() => import('../bestiary/BestiaryDialog'))

/** The dialogs that both the menu and the pause screen open, each under its parent's address. */
const SHARED_DIALOGS = [
  { name: 'profile', title: 'profile:profile.title', icon: Trophy, Dialog: ProfileDialog },
  { name: 'bestiary', title: 'profile:bestiary.title', icon: Ghost, Dialog: BestiaryDialog },
  { name: 'saves', title: 'saves.title', icon: Save, Dialog: SavesDialog },
  { name: 'settings', title: 'settings.title', icon: Settings, Dialog: SettingsDialog },
  { name: 'help', title: 'help.title', icon: CircleHelp, Dialog: HelpDialog },
] as const

const pathOf = (parent: string, name: string): string => `${parent.replace(/\/$/, '')}/${name}`

export const sharedDialogRoutes = (parent: string): ReactNode =>
  SHARED_DIALOGS.map(({ name, Dialog }) => (
    <Route key={name} path={`${pathOf(parent, name)}/:section?`}>
      <Dialog onClose={() => closeTo(parent)} />
    </Route>
  ))

export function SharedDialogButtons({ parent }: { parent: string }): ReactNode {
  const { t } = useTranslation(['ui', 'profile'])
  return SHARED_DIALOGS.map(({ name, title, icon }) => (
    <Button key={name} icon={icon} onClick={() => open(pathOf(parent, name))}>
      {t(title)}
    </Button>
  ))
}
