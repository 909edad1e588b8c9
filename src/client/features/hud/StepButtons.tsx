import { Info, Trash2, X } from 'lucide-react'
import { use, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { towerAt } from '../../../rules/build/towers'
import type { Refusal } from '../../../rules/commands'
import { oreAt } from '../../../rules/energy/ore'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { cancel, requestRemoval } from '../control/controlThunks'
import { selectIntent, type Intent } from '../control/intent'
import { selectNextStep, takeNextStep, type NextStep } from '../control/nextStep'
import { inspect } from '../control/pickThunks'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { Price } from '../shop/Price'
import { GuideContext } from '../tutorial/guide'
import styles from './Dock.module.css'
import { RoundButtons } from './RoundButtons'

function refusalOfStep(step: NextStep, intent: Intent | undefined): Refusal | undefined {
  if (step.type === 'keepMore') return { code: 'keepMore', count: step.count }
  if (step.type === 'pickWall') return { code: 'needsOldWall' }
  const confirms = step.type === 'placeHere' || step.type === 'craft' || step.type === 'buyMiner'
  return confirms && intent && 'refusal' in intent.outlook ? intent.outlook.refusal : undefined
}

/** The primary button, and beside it what a mouse would do with its other button. */
export function StepButtons(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { board, phase } = useAppSelector(selectRun)
  const { aimed, cursor, tool, hint } = useAppSelector((state) => state.control)
  const step = useAppSelector(selectNextStep)
  const intent = useAppSelector(selectIntent)
  const guide = use(GuideContext)
  if (!step) return null

  const aim = aimed ? cursor : undefined
  const refusal = refusalOfStep(step, intent)
  const label =
    'count' in step ? t(`step.${step.type}`, { count: step.count }) : t(`step.${step.type}`, { wave: phase.wave })
  const quiet = refusal || ['placeMore', 'skipRest', 'pause'].includes(step.type)

  return (
    <div className={styles.steps}>
      {aim || hint || !['stone', 'keeper'].includes(tool.type) ? (
        <IconButton
          icon={X}
          label={t('common.cancel')}
          caption={t('common.cancel')}
          hotkey="Esc"
          onClick={() => dispatch(cancel())}
        />
      ) : (
        phase.name !== 'wave' && !guide && <RoundButtons />
      )}
      {aim && tool.type !== 'miner' && towerAt(board, aim) ? (
        <IconButton
          icon={Trash2}
          label={t('info.remove')}
          caption={t('info.remove')}
          onClick={() => dispatch(requestRemoval(aim))}
        />
      ) : (
        aim &&
        oreAt(board.ore, aim) && (
          <IconButton
            icon={Info}
            label={t('info.details')}
            caption={t('info.ore')}
            onClick={() => dispatch(inspect(aim))}
          />
        )
      )}
      <Button
        className={styles.primary}
        look={quiet ? undefined : 'primary'}
        data-coach="step"
        title={refusal && refusalText(t, refusal)}
        aria-disabled={refusal !== undefined}
        onClick={() => dispatch(takeNextStep())}
      >
        {guide && step.type === 'startWave' ? guide.lesson.start : label}
        {step.type === 'buyMiner' && (
          <>
            {' '}
            <Price of="miner" />
          </>
        )}
      </Button>
    </div>
  )
}
