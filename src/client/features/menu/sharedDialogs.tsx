import { CircleHelp, Ghost, Save, Settings, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Route } from 'wouter'
import { closeTo, open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { DIALOGS } from './dialogs'

/** The dialogs that both the menu and the pause screen open, each under its parent's address. */
const SHARED_DIALOGS = [
  { name: 'profile', title: 'menu.profile', icon: Trophy },
  { name: 'bestiary', title: 'menu.bestiary', icon: Ghost },
  { name: 'saves', title: 'saves.title', icon: Save },
  { name: 'settings', title: 'settings.title', icon: Settings },
  { name: 'help', title: 'help.title', icon: CircleHelp },
] as const

const pathOf = (parent: string, name: string): string => `${parent.replace(/\/$/, '')}/${name}`

export const sharedDialogRoutes = (parent: string): ReactNode =>
  SHARED_DIALOGS.map(({ name }) => {
    const Dialog = DIALOGS[name]
    return (
      <Route key={name} path={`${pathOf(parent, name)}/:section?`}>
        <Dialog onClose={() => closeTo(parent)} />
      </Route>
    )
  })

export function SharedDialogButtons({ parent }: { parent: string }): ReactNode {
  const { t } = useTranslation('entry')
  return SHARED_DIALOGS.map(({ name, title, icon }) => (
    <Button key={name} icon={icon} onClick={() => open(pathOf(parent, name))}>
      {t(title)}
    </Button>
  ))
}
