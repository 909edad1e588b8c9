import { lazy, Suspense, type ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import { isCampaign } from '../../../rules/mode'
import { useAppSelector } from '../../app/hooks'
import { ErrorBoundary } from '../../ui/ErrorBoundary'
import { Part } from '../game/Part'
import { selectRun } from '../run/runSelectors'
import { Coach } from '../tutorial/Coach'
import { AdviceLine } from './AdviceLine'
import { CraftTray } from './CraftTray'
import { DamageMeter } from './DamageMeter'
import styles from './Dock.module.css'
import { OddsStrip } from './OddsStrip'
import { StepButtons } from './StepButtons'
import { StoneTray } from './StoneTray'
import { WaveProgress } from './WaveProgress'

const PourDock = lazy(() => import('../pours/PourDock'))

/** Under the thumb: the advice, the round's stones and the next step. */
export function Dock({ onShow }: { onShow: (at: Hex) => void }): ReactNode {
  const { phase, settings } = useAppSelector(selectRun)
  const tool = useAppSelector((state) => state.control.tool)
  if (phase.name === 'won' || phase.name === 'lost') return null

  const usual = (
    <>
      <Coach onShow={onShow}>
        <AdviceLine />
      </Coach>
      {phase.name === 'wave' && isCampaign({ settings }) && <DamageMeter onShow={onShow} />}
      {phase.name === 'wave' ? (
        <WaveProgress />
      ) : tool.type === 'craft' ? (
        <CraftTray plan={tool} onShow={onShow} />
      ) : (
        <StoneTray onShow={onShow} />
      )}
      {phase.name !== 'wave' && isCampaign({ settings }) && <OddsStrip />}
      <Part name="step">
        <StepButtons />
      </Part>
    </>
  )

  return (
    <div className={styles.dock} data-phase={phase.name}>
      {tool.type === 'pour' ? (
        <ErrorBoundary fallback={usual}>
          <Suspense fallback={usual}>
            <PourDock holding={tool.holding} />
          </Suspense>
        </ErrorBoundary>
      ) : (
        usual
      )}
    </div>
  )
}
