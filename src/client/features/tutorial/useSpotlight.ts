import { useEffect } from 'react'
import './spotlight.css'

/** Rings the controls with this `data-coach` name, also those that appear later. */
export function useSpotlight(name: string | undefined): void {
  useEffect(() => {
    if (!name) return
    const light = (on: boolean): void =>
      document
        .querySelectorAll(`[data-coach="${name}"]`)
        .forEach((control) => control.toggleAttribute('data-spotlit', on))
    const observer = new MutationObserver(() => light(true))
    observer.observe(document.body, { childList: true, subtree: true })
    light(true)
    return () => {
      observer.disconnect()
      light(false)
    }
  }, [name])
}
