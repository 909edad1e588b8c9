import { lazy, useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import { PATHS } from '../../app/navigation'
import styles from './Access.module.css'
import './forcedColours.css'
import { keepFocus } from './keepFocus'

const Narrator = lazy(() => import('./Narrator'))

/** What every screen owes a keyboard and a screen reader: a place for the focus, a title, and the run in words. */
export function Access(): ReactNode {
  const { t } = useTranslation(['ui', 'replay', 'access'])
  const [location] = useLocation()
  const ousted = useAppSelector((state) => state.saves.ousted)
  const phase = useAppSelector((state) => state.phase)
  const playing = !ousted && location.startsWith(PATHS.game) ? phase : null

  function screenName(): string | undefined {
    if (ousted) return t('otherTab.title')
    if (playing) return t('access:title', { wave: playing.wave, phase: t(`phase.${playing.name}`) })
    return location.startsWith(PATHS.replay) ? t('replay:title') : undefined
  }
  const title = [screenName(), t('menu.title')].filter(Boolean).join(' — ')

  useEffect(() => void (document.title = title), [title])
  useEffect(() => keepFocus(), [])

  return (
    <div className={styles.unseen}>
      {playing && (
        <Later>
          <Narrator />
        </Later>
      )}
    </div>
  )
}
