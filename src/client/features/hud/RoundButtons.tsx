import { Footprints, Lightbulb, Store } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { phaseRefusal } from '../../../rules/apply'
import { isCampaign } from '../../../rules/mode'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { toggleTool } from '../control/controlThunks'
import { Part } from '../game/Part'
import { askForHint } from '../hint/hintThunks'
import { selectRun } from '../run/runSelectors'
import { openShop } from '../shop/shopThunks'
import styles from './Dock.module.css'
import { PracticeToggle } from './PracticeToggle'

/** The shop, the hint and the keeper, beside the primary button while no other tool is in hand. */
export function RoundButtons(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const walking = useAppSelector((state) => state.control.tool.type === 'keeper')
  // On a flat map there is nothing to walk to, and the button only puts the keeper down.
  const canWalk = walking || (run.board.map.terrain && !phaseRefusal(run, 'walk'))
  return (
    <>
      {isCampaign(run) && (
        <IconButton
          className={styles.shop}
          icon={Store}
          label={t('shop.title')}
          caption={t('shop.title')}
          hotkey="G"
          data-coach="shop"
          onClick={() => dispatch(openShop())}
        />
      )}
      {run.settings.mode === 'practice' && <PracticeToggle />}
      <Part name="hint">
        <IconButton
          icon={Lightbulb}
          label={t('hint.title')}
          caption={t('hint.title')}
          hotkey="H"
          data-coach="hint"
          onClick={() => void dispatch(askForHint())}
        />
      </Part>
      {canWalk && (
        <IconButton
          icon={Footprints}
          label={t('keeper.take', { ns: 'content' })}
          caption={t('keeper.short', { ns: 'content' })}
          hotkey="9"
          data-coach="keeper"
          aria-pressed={walking}
          onClick={() => dispatch(toggleTool('keeper'))}
        />
      )}
    </>
  )
}
