import {
  ArrowLeft,
  BookOpen,
  CircleHelp,
  Ellipsis,
  Images,
  Maximize,
  Pause,
  Play,
  Settings,
  StepForward,
  Thermometer,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react'
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { IconButton } from '../../../ui/IconButton'
import type { Driver } from '../engine/Driver'
import { actionsOf, leave } from '../input/actions'
import { ACTION_KEYS, type Action } from '../input/keys'
import { JournalCount } from '../journal/JournalCount'
import { useWatched } from '../watched'
import styles from './Bar.module.css'
import { KeyButton } from './Key'

/** These are pressed several times running, so they leave the drop-down open. */
const REPEATED: Action[] = ['step', 'zoomIn', 'zoomOut']
const OPENERS: Action[] = ['scenes', 'journal', 'controls', 'settings']
/** A browser rings what a dialog focuses, as it does for keys, unless a pointer has just moved the focus. */
const BORROW_FOCUS: ComponentProps<'button'> = {
  onMouseDown: undefined,
  // The canvas gets it back, so that Space still pauses once the dialog has closed.
  onMouseUp: ({ currentTarget }) =>
    currentTarget.closest('main')?.querySelector<HTMLElement>('[role=application]')?.focus(),
}

export function SandBar({ driver }: { driver: Driver }): ReactNode {
  const { t } = useTranslation('sand')
  const paused = useWatched(driver.paused)
  const canUndo = useWatched(driver.canUndo)
  const heatView = useWatched(driver.display.heatView)
  const [unfolded, setUnfolded] = useState(false)
  useEffect(() => {
    const stops = [driver.hand.presses, driver.hand.kit].map(({ subscribe }) => subscribe(() => setUnfolded(false)))
    return () => stops.forEach((stop) => stop())
  }, [driver])

  function act(action: Action): void {
    actionsOf(driver)[action]()
    if (!REPEATED.includes(action)) setUnfolded(false)
  }
  const key = (action: Action, icon: LucideIcon, rest?: Partial<ComponentProps<typeof KeyButton>>): ReactNode => (
    <KeyButton
      icon={icon}
      label={t(`action.${action}`)}
      code={ACTION_KEYS[action]}
      data-action={action}
      onClick={() => act(action)}
      {...(OPENERS.includes(action) && BORROW_FOCUS)}
      {...rest}
    />
  )

  return (
    <header className={styles.bar}>
      <IconButton icon={ArrowLeft} label={t('back')} hotkey="Esc" plain onClick={leave} />
      <h1>{t('title')}</h1>
      {key('scenes', Images)}
      {key('journal', BookOpen, {
        children: (
          <span>
            <span className={styles.wordy}>{t('action.journal')}</span> <JournalCount />
          </span>
        ),
      })}
      {key('heatView', Thermometer, { 'aria-pressed': heatView })}
      {key('undo', Undo2, { 'aria-disabled': !canUndo })}
      {paused ? key('pause', Play, { label: t('action.resume'), className: styles.resume }) : key('pause', Pause)}
      <KeyButton
        icon={Ellipsis}
        label={t('action.more')}
        className={styles.unfold}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      <div className={styles.more} data-unfolded={unfolded}>
        {key('step', StepForward)}
        {key('clear', Trash2)}
        {key('zoomOut', ZoomOut)}
        {key('zoomIn', ZoomIn)}
        {key('fit', Maximize)}
        {key('controls', CircleHelp)}
        {key('settings', Settings)}
      </div>
    </header>
  )
}
