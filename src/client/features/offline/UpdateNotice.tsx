import { CircleAlert, CloudCheck, RefreshCw, X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import styles from '../notices/Notices.module.css'
import { acceptUpdate } from './acceptUpdate'
import { setOfflineStatus, useOfflineStatus } from './offlineStatus'

const READY_SHOWN_FOR_MS = 6000
const ICONS = { ready: CloudCheck, waiting: RefreshCw, active: RefreshCw, notSaved: CircleAlert }

const dismiss = (): void => setOfflineStatus({ news: undefined })

/** News of the offline copy. It keeps until a wave, or the tutorial, is over. */
export function UpdateNotice(): ReactNode {
  const { t } = useTranslation(['access', 'ui'])
  const dispatch = useAppDispatch()
  const [location] = useLocation()
  const inWave = useAppSelector(({ phase, saves }) => phase?.name === 'wave' && !saves.ousted)
  const { news } = useOfflineStatus()
  // In an online match, talk of playing offline would read as a lost connection.
  const misleading = news === 'ready' && location.startsWith(PATHS.match)
  const shown = (inWave && location === PATHS.game) || location === PATHS.tutorial || misleading ? undefined : news

  useEffect(() => {
    if (shown !== 'ready') return
    const timer = setTimeout(dismiss, READY_SHOWN_FOR_MS)
    return () => clearTimeout(timer)
  }, [shown])

  if (!shown) return null
  const Icon = ICONS[shown]
  return (
    <div className={styles.toast} data-bad={shown === 'notSaved'}>
      <Icon />
      <p>{t(`offline.${shown}`)}</p>
      {(shown === 'waiting' || shown === 'active') && (
        <Button onClick={() => void dispatch(acceptUpdate())}>{t('offline.update')}</Button>
      )}
      {shown !== 'ready' && <IconButton icon={X} label={t('common.close')} plain onClick={dismiss} />}
    </div>
  )
}
