import { useEffect, useRef, useState, type RefObject } from 'react'
import { useHotkeys, type Hotkeys } from '../../../platform/useHotkeys'
import type { Driver } from '../engine/Driver'
import { bindPointers } from './bindPointers'
import { ARROWS, DRAWING_KEYS, KeyCursor } from './KeyCursor'

/** Makes an element the one that is drawn on, by pointers and by keys. */
export function useSurface(driver: Driver, enabled: boolean): RefObject<HTMLDivElement | null> {
  const surface = useRef<HTMLDivElement>(null)
  const [cursor] = useState(() => new KeyCursor(driver.hand, driver.display.viewport))

  function onKey(event: KeyboardEvent): void {
    // Or Enter would press the button that last had the focus.
    surface.current?.focus({ preventScroll: true })
    cursor.keyDown(event)
  }
  const hotkeys: Hotkeys = {}
  for (const code of [...Object.keys(ARROWS), ...DRAWING_KEYS]) hotkeys[code] = onKey
  useHotkeys(hotkeys, enabled)

  useEffect(() => {
    if (!enabled || !surface.current) return
    const listening = new AbortController()
    const { signal } = listening
    bindPointers(surface.current, driver, signal)
    addEventListener('keyup', ({ code }) => cursor.keyUp(code), { signal })
    addEventListener('blur', () => cursor.letGo(), { signal })
    return () => {
      listening.abort()
      cursor.letGo()
      driver.hand.release()
    }
  }, [driver, cursor, enabled])

  return surface
}
