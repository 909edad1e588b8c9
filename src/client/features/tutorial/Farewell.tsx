import { Play, Sparkles } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { navigate } from 'wouter/use-hash-location'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { startRun } from '../menu/startRun'
import { selectRunIfAny } from '../run/runSelectors'
import { bookmark } from './bookmark'
import styles from './Coach.module.css'
import { learn } from './learning'

const MET = ['MINER', 'PO', 'WALL', 'LIGHTHOUSE'] as const

/** Not `replaceWith`, which from here would lead to the tutorial's copy of the game's address. */
const leaveFor = (path: string): void => navigate(path, { replace: true })

/** Leads on to a campaign, or back to the run in progress, which a new one would push aside. */
export function Farewell(): ReactNode {
  const { t } = useTranslation('tutorial')
  const dispatch = useAppDispatch()
  const playing = useAppSelector((state) => (selectRunIfAny(state)?.phase.name ?? 'lost') !== 'lost')

  useEffect(() => {
    learn({ tutorial: 'done' })
    bookmark(0)
  }, [])

  function play(): void {
    if (!playing) dispatch(startRun({ mode: 'campaign', difficulty: 'easy', seed: '' }))
    leaveFor(PATHS.game)
  }

  return (
    <Dialog title={t('end.title')} size="narrow" onClose={() => leaveFor(PATHS.menu)}>
      <div className={styles.learnt}>
        {MET.map((kind) => (
          <TowerPortrait key={kind} kind={kind} size={52} />
        ))}
      </div>
      <p>{t('end.text')}</p>
      <Button look="primary" icon={Play} autoFocus onClick={play}>
        {t(playing ? 'end.continue' : 'end.campaign')}
      </Button>
      <Button icon={Sparkles} onClick={() => leaveFor(PATHS.newGame)}>
        {t('end.choose')}
      </Button>
    </Dialog>
  )
}
