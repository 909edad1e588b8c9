import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import { Button } from '../../ui/Button'
import { celebrationSet } from '../notices/noticesSlice'
import { useCalm } from '../settings/useSceneSettings'
import styles from './Finale.module.css'
import { ROUND_DIALOGS } from './roundDialogs'

const STARFALL_MS = 4000

function Curtain({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  useLayoutEffect(() => {
    dispatch(celebrationSet(true))
    return () => void dispatch(celebrationSet(false))
  }, [dispatch])
  useHotkeys({ Escape: onDone, Enter: onDone, Space: onDone })
  useEffect(() => {
    const timer = setTimeout(onDone, STARFALL_MS)
    return () => clearTimeout(timer)
  }, [onDone])

  return (
    <div className={styles.curtain}>
      <h2>{t('summary.triumph')}</h2>
      <Button onClick={onDone}>{t('summary.show')}</Button>
    </div>
  )
}

interface FinaleProps {
  justWon: boolean
  onCelebrated: () => void
}

/** The summary of a run. After a victory that has just happened it waits for the starfall, which it would cover. */
export function Finale({ justWon, onCelebrated }: FinaleProps): ReactNode {
  const calm = useCalm()
  return justWon && !calm ? (
    <Curtain onDone={onCelebrated} />
  ) : (
    <ROUND_DIALOGS.summary onClose={() => open(PATHS.menu)} />
  )
}
