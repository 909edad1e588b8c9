import { useEffect, type RefObject } from 'react'

/** Tells the style sheet how tall the notices are, so that a dialog stays clear of them. */
export function useRoomAboveDialogs(notices: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = notices.current
    if (!element || !('ResizeObserver' in window)) return
    const observer = new ResizeObserver(() => {
      // An open dialog keeps the room that it has made, so that its buttons do not slide away as a notice fades.
      for (const overlay of document.querySelectorAll<HTMLElement>('[data-dialog-overlay]')) {
        overlay.style.setProperty('--room-kept', getComputedStyle(overlay).borderTopWidth)
      }
      document.body.style.setProperty('--notices-height', `${element.offsetHeight}px`)
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [notices])
}
