import { Fragment, useCallback, useState, type PointerEvent, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { playPondSound } from '../pond/pondSounds'
import { useCalm } from '../settings/useSceneSettings'
import { undoDeclined } from './aquariumSlice'
import { leaveTank } from './aquariumThunks'
import { FishPanel, UndoOffer } from './FishPanel'
import { Inhabitant, Leaving } from './Inhabitant'
import { Invitation } from './Invitation'
import { Shoal } from './swim/Shoal'
import type { Point } from './swim/swimmer'
import styles from './Tank.module.css'
import { useKeeping } from './useKeeping'
import { useOnce } from './useOnce'
import { measureFor, useSwimming } from './useSwimming'
import { WaitingCatch } from './WaitingCatch'

const inPanel = (target: unknown): boolean => target instanceof Element && target.closest('[data-panel]') !== null

/** The fish, and all that answers to the player among them. While it is `resting` it neither moves nor hears keys. */
export function Water({ resting }: { resting: boolean }): ReactNode {
  const { t } = useTranslation('pond')
  const dispatch = useAppDispatch()
  const [shoal] = useState(() => new Shoal(Math.random))
  const { fish, keys, chosen, leaver, choose, release, undo, forgetLeaver } = useKeeping(shoal)
  const released = useAppSelector((state) => state.aquarium.released.at(-1)?.fish)
  const [ripple, setRipple] = useState<Point & { at: number }>()
  const once = useOnce()
  const calm = useCalm()
  useSwimming(shoal, keys, resting || calm, chosen?.key)
  const measure = useCallback((water: HTMLDivElement) => measureFor(shoal, water), [shoal])

  function pick(key: string | undefined): void {
    if (key) shoal.focus(key)
    choose(key)
  }

  function close(): void {
    if (chosen && inPanel(document.activeElement)) shoal.focus(chosen.key)
    choose(undefined)
  }

  function turnTo(step: number): void {
    const current = keys.findIndex((key) => key === chosen?.key)
    pick(keys.at(current < 0 ? 0 : (current + step) % keys.length))
  }

  /** On the way down, since a fish would be gone from under a click. */
  function touch({ target, currentTarget, clientX, clientY, button, timeStamp }: PointerEvent): void {
    if (button !== 0 || once.waiting || inPanel(target)) return
    const { left, top } = currentTarget.getBoundingClientRect()
    const point = { x: clientX - left, y: clientY - top }
    const key = (target instanceof HTMLElement ? target.dataset.fish : undefined) ?? shoal.nearestTo(point)
    if (key) return pick(key)
    if (chosen) return close()
    shoal.stir(point)
    playPondSound('plop')
    setRipple({ ...point, at: timeStamp })
  }

  const [next, previous] = [() => turnTo(1), () => turnTo(-1)]
  const leave = chosen ? close : () => dispatch(leaveTank())
  useHotkeys({ Escape: leave, ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous }, !resting)

  return (
    <div
      className={styles.water}
      data-water
      role="group"
      aria-label={t('tank.fish')}
      onPointerDown={touch}
      // The browser would move the focus from the fish that was picked to whatever is under the pointer.
      onMouseDown={(event) => inPanel(event.target) || event.preventDefault()}
    >
      {/* First, so that the water is measured before the fish look for places. */}
      <div ref={measure} className={styles.gauge} />
      {ripple && <div key={ripple.at} className={styles.ripple} style={{ left: ripple.x, top: ripple.y }} />}
      {keys.map((key, index) => {
        const one = fish[index]
        const open = key === chosen?.key
        return (
          one && (
            <Fragment key={key}>
              <Inhabitant shoal={shoal} name={key} fish={one} chosen={open} onChoose={() => choose(key)} />
              {open && (
                <FishPanel fish={one} edge={chosen.edge} once={once} onRelease={() => release(key)} onClose={close} />
              )}
            </Fragment>
          )
        )
      })}
      {leaver && <Leaving key={fish.length} leaver={leaver} onGone={forgetLeaver} />}
      {fish.length === 0 && <Invitation once={once} />}
      {!chosen && fish.length > 0 && <WaitingCatch once={once} />}
      {released && (
        <UndoOffer
          key={`undo ${fish.length}`}
          fish={released}
          takesFocus={once.waiting}
          once={once}
          onUndo={undo}
          onDecline={() => dispatch(undoDeclined())}
        />
      )}
    </div>
  )
}
