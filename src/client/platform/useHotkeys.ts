import { useEffect, useEffectEvent } from 'react'

/** Actions by `KeyboardEvent.code`, the key's place, so that they work on any layout. */
export type Hotkeys = Partial<Record<string, (event: KeyboardEvent) => void>>

const PRESSING_KEYS = ['Enter', 'NumpadEnter', 'Space']
const REPEATING_KEYS = /^(Arrow|Page|Key[QERT])/

function belongsToPage({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true
  if (!(target instanceof Element)) return false
  return target.matches(
    PRESSING_KEYS.includes(code) ? 'input, textarea, select, button, summary, a' : 'input, textarea, select',
  )
}

export function useHotkeys(hotkeys: Hotkeys, enabled = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = hotkeys[event.code]
    if (!action || !enabled || event.defaultPrevented || belongsToPage(event)) return
    event.preventDefault()
    if (!event.repeat || REPEATING_KEYS.test(event.code)) action(event)
  })

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [])
}
