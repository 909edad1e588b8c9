import { Minus, Pause, Play, Plus, SkipBack, SkipForward } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useHotkeys } from '../../platform/useHotkeys'
import { IconButton } from '../../ui/IconButton'
import { useNumber } from '../../ui/useNumber'
import { captionOf } from './caption'
import type { Projector } from './Projector'
import styles from './Replay.module.css'
import { SPEEDS, type ReplayView } from './replayView'

interface ControlsProps {
  projector: Projector
  view: ReplayView
  /** The wave that is shown, or being sought. */
  wave: number
  keys: boolean
}

export function Controls({ projector, view, wave, keys }: ControlsProps): ReactNode {
  const { t: common } = useTranslation()
  const { t } = useTranslation('replay')
  const number = useNumber()
  const { lastWave } = projector
  const stopped = view.paused || view.ending !== undefined

  function toggle(): void {
    if (view.ending) projector.seek(1)
    projector.setPaused(!stopped)
  }
  const previous = (): void => projector.seek(wave - 1)
  const next = (): void => void (wave < lastWave && projector.seek(wave + 1))
  const slower = (): void => projector.changeSpeed(-1)
  const faster = (): void => projector.changeSpeed(1)

  const hotkeys = {
    Space: toggle,
    ArrowLeft: previous,
    ArrowRight: next,
    ArrowDown: slower,
    ArrowUp: faster,
    Home: () => projector.seek(1),
    End: () => projector.seek(lastWave),
  }
  useHotkeys(hotkeys, keys)

  /** Hotkeys leave a field alone, but these mean the same on the slider as off it. */
  function onSliderKey(event: KeyboardEvent): void {
    if (!(event.code in hotkeys) || event.altKey || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    hotkeys[event.code as keyof typeof hotkeys]()
  }

  return (
    <section className={styles.controls} aria-label={t('title')}>
      <p className={styles.caption}>
        {captionOf(common, view)}
        {view.seeking !== undefined && <progress value={view.soughtTo ?? view.run.phase.wave} max={view.seeking} />}
      </p>
      <input
        type="range"
        aria-label={t('seek')}
        min={1}
        max={lastWave}
        value={wave}
        onChange={({ target }) => projector.seek(target.valueAsNumber)}
        onKeyDown={onSliderKey}
      />
      <div className={styles.buttons}>
        <IconButton icon={SkipBack} label={t('previous')} hotkey="←" onClick={previous} />
        <IconButton
          icon={stopped ? Play : Pause}
          label={t(stopped ? 'play' : 'pause')}
          hotkey={t('space')}
          data-look="primary"
          onClick={toggle}
        />
        <IconButton icon={SkipForward} label={t('next')} hotkey="→" aria-disabled={wave === lastWave} onClick={next} />
      </div>
      <div className={styles.buttons}>
        <IconButton
          icon={Minus}
          label={t('slower')}
          hotkey="↓"
          aria-disabled={view.speed === SPEEDS[0]}
          onClick={slower}
        />
        <output aria-label={t('speed')}>{number(view.speed)}×</output>
        <IconButton
          icon={Plus}
          label={t('faster')}
          hotkey="↑"
          aria-disabled={view.speed === SPEEDS.at(-1)}
          onClick={faster}
        />
      </div>
    </section>
  )
}
