import { Feather, Sparkles } from 'lucide-react'
import type { ReactNode, Ref } from 'react'
import { useTranslation } from 'react-i18next'
import { luresOf } from '../../../../profile/pond'
import { useAppDispatch, useAppSelector } from '../../../app/hooks'
import { useHotkeys } from '../../../platform/useHotkeys'
import { Button } from '../../../ui/Button'
import { IconButton } from '../../../ui/IconButton'
import { settingsChanged } from '../../settings/settingsSlice'
import { mustLetGo, type Angler, type AnglerView } from './Angler'
import styles from './Dock.module.css'
import { Gauge } from './Gauge'
import { Hint } from './Hint'
import { useAnglerView } from './useAngler'
import type { Grip } from './useOneButton'

const LOSSES_BEFORE_OFFER = 2

const STEPS: Partial<Record<AnglerView['phase'], 'wait' | 'hook' | 'reel'>> = {
  flying: 'wait',
  waiting: 'wait',
  biting: 'hook',
  fighting: 'reel',
}

interface DockProps {
  angler: Angler
  grip: Grip
  button: Ref<HTMLButtonElement>
  covered: boolean
  /** The last fish went to the aquarium. */
  kept: boolean
}

/** All that is under the thumb. */
export function Dock({ angler, grip, button, covered, kept }: DockProps): ReactNode {
  const { t } = useTranslation('pond')
  const dispatch = useAppDispatch()
  const view = useAnglerView(angler)
  const lures = useAppSelector(({ profile }) => luresOf(profile.data))
  const plain = useAppSelector(({ settings }) => settings.reel === 'plain')
  const step = STEPS[view.phase] ?? 'cast'
  const baiting = step === 'cast' && lures > 0
  useHotkeys({ KeyL: () => angler.toggleLure() }, baiting && !covered)

  return (
    <div className={styles.dock} data-covered={covered}>
      <Hint {...view} covered={covered} kept={kept} lured={lures > 0 && view.wantsLure} />
      {step === 'reel' && angler.cast && <Gauge angler={angler} cast={angler.cast} sign={view.sign} />}
      {step === 'cast' && plain && view.losses >= LOSSES_BEFORE_OFFER && (
        <Button icon={Feather} className={styles.offer} onClick={() => dispatch(settingsChanged({ reel: 'easy' }))}>
          {t('pond.offerEasy')}
        </Button>
      )}
      <div className={styles.buttons}>
        {baiting && (
          <IconButton
            icon={Sparkles}
            label={t('pond.lure', { lures })}
            caption={t('pond.lure', { lures })}
            hotkey="L"
            className={styles.lure}
            aria-pressed={view.wantsLure}
            // The focus stays where Space casts.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => angler.toggleLure()}
          />
        )}
        <Button ref={button} look="primary" className={styles.main} data-step={step} data-voiced {...grip}>
          {t(`pond.step.${step === 'reel' && plain && mustLetGo(view) ? 'letGo' : step}`)}
        </Button>
      </div>
    </div>
  )
}
