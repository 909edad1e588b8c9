import { useEffect } from 'react'
import { reveal } from '../../platform/reveal'
import './spotlight.css'

/** Rings the controls with this `data-coach` name, also those that appear later. */
export function useSpotlight(name: string | undefined): void {
  useEffect(() => {
    if (!name) return
    const controls = (filter: string): HTMLElement[] => [
      ...document.querySelectorAll<HTMLElement>(`[data-coach="${name}"]${filter}`),
    ]
    function light(): void {
      for (const control of controls(':not([data-spotlit])')) {
        control.toggleAttribute('data-spotlit', true)
        reveal(control)
      }
    }
    const observer = new MutationObserver(light)
    observer.observe(document.body, { childList: true, subtree: true })
    light()
    return () => {
      observer.disconnect()
      for (const control of controls('')) control.removeAttribute('data-spotlit')
    }
  }, [name])
}
