import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { useAppSelector } from '../../app/hooks'
import { PATHS } from '../../app/navigation'
import './access.css'
import { keepFocus } from './keepFocus'

/** What every screen owes a keyboard and a screen reader: a place for the focus, and a title. */
export function Access(): ReactNode {
  const { t } = useTranslation(['ui', 'access'])
  const [location] = useLocation()
  const ousted = useAppSelector((state) => state.saves.ousted)
  const phase = useAppSelector((state) => state.phase)

  function screenName(): string | undefined {
    if (location.startsWith(PATHS.match)) return t('menu.online')
    if (ousted) return t('otherTab.title')
    if (location.startsWith(PATHS.replay)) return t('access:replay')
    if (location.startsWith(PATHS.tutorial)) return t('access:tutorial')
    if (location.startsWith(PATHS.pond)) return t('menu.pond')
    if (location.startsWith(PATHS.aquarium)) return t('menu.aquarium')
    if (location.startsWith(PATHS.sand)) return t('menu.sand')
    if (!phase || !location.startsWith(PATHS.game)) return undefined
    return t('access:title', { wave: phase.wave, phase: t(`phase.${phase.name}`) })
  }
  const title = [screenName(), t('menu.title')].filter(Boolean).join(' — ')

  useEffect(() => void (document.title = title), [title])
  useEffect(() => keepFocus(), [])
  return null
}
