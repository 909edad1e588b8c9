import { useEffect, useRef, type DOMAttributes, type RefObject } from 'react'
import type { Angler } from './Angler'

const KEYS = ['Space', 'Enter', 'NumpadEnter']

export type Grip = DOMAttributes<HTMLElement>

/** Makes one button of Space, Enter, and every element that is given the handlers. */
export function useOneButton(angler: Angler, button: RefObject<HTMLElement | null>, enabled: boolean): Grip {
  /** The fingers and keys that are down. */
  const holders = useRef(new Set<number | string>())
  const clickIsOfPointer = useRef(false)

  useEffect(() => {
    if (!enabled) return
    const down = holders.current
    function letGo(): void {
      down.clear()
      angler.release()
    }
    function onKey(event: KeyboardEvent): void {
      const { code, target, type } = event
      if (type === 'keyup' && down.delete(code) && down.size === 0) angler.release()
      const elsewhere = target !== button.current && target instanceof Element && target.closest('button, a')
      if (!KEYS.includes(code) || elsewhere || event.defaultPrevented) return
      if (event.ctrlKey || event.metaKey || event.altKey) return
      // Or the focused button would be clicked as well.
      event.preventDefault()
      if (type === 'keyup' || event.repeat) return
      down.add(code)
      angler.press()
    }

    button.current?.focus({ preventScroll: true })
    const listening = new AbortController()
    const { signal } = listening
    addEventListener('keydown', onKey, { signal })
    addEventListener('keyup', onKey, { signal })
    addEventListener('blur', letGo, { signal })
    return () => {
      listening.abort()
      letGo()
    }
  }, [angler, button, enabled])

  function lift({ pointerId }: { pointerId: number }): void {
    if (holders.current.delete(pointerId) && holders.current.size === 0) angler.release()
  }

  return {
    onPointerDown(event) {
      if (!enabled || event.button !== 0) return
      event.currentTarget.setPointerCapture?.(event.pointerId)
      button.current?.focus({ preventScroll: true })
      clickIsOfPointer.current = true
      holders.current.add(event.pointerId)
      angler.press()
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onLostPointerCapture: lift,
    // The focus stays on the button when the water is pressed.
    onMouseDown: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
    // A screen reader only clicks. It cannot hold, so in a fight one click takes up the reel and the next lets go.
    onClick({ detail }) {
      const counted = clickIsOfPointer.current && detail > 0
      clickIsOfPointer.current = false
      if (counted || !enabled) return
      const reels = angler.cast?.phase === 'fighting' && !angler.held
      if (reels || angler.cast?.phase !== 'fighting') angler.press()
      if (!reels) angler.release()
    },
  }
}
