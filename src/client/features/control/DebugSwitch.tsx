import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { PATHS } from '../../app/navigation'
import { Choice } from '../../ui/Choice'
import { debugToggled } from './controlSlice'

/** F3 for a device without keys. The overlay belongs to the board, so the menu's settings leave it out. */
export function DebugSwitch(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const debug = useAppSelector((state) => state.control.debug)
  const [location] = useLocation()
  if (!location.startsWith(PATHS.game)) return null

  return (
    <Choice
      label={t('debug.title')}
      value={debug ? 'on' : 'off'}
      options={{ on: t('settings.on'), off: t('settings.off') }}
      onChange={() => dispatch(debugToggled())}
    />
  )
}
