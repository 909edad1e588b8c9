import { useEffect, useEffectEvent } from 'react'

/** Actions by `KeyboardEvent.code`, the key's place, so that they work on any layout. */
export type Hotkeys = Partial<Record<string, (event: KeyboardEvent) => void>>

const REPEATING_KEYS = /^(Arrow|Page|Bracket|Key[QERTWASD])/

const CHOICES = 'input:is([type=radio], [type=checkbox], [type=range])'
const FIELDS = 'input, textarea, select'
const CHOOSING_KEYS = /^(Arrow|Page|Home|End|Space|Enter|NumpadEnter)/
const PRESSING_KEYS = /^(Space|Enter|NumpadEnter)/

const scrolls = (element: Element | null): boolean =>
  element !== null &&
  ((element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto') ||
    scrolls(element.parentElement))

/** Whether the browser, or the control that has the focus, has a use of its own for the key. */
function belongsToPage({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true
  if (!(target instanceof Element)) return false
  if (target.matches(CHOICES)) return CHOOSING_KEYS.test(code)
  if (target.matches(FIELDS)) return true
  if (code.startsWith('Page')) return scrolls(target)
  return PRESSING_KEYS.test(code) && target.matches('button, summary, a')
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
