import { useEffect, useState } from 'react'

interface Press {
  x: number
  y: number
  long: boolean
}

const HOLD_MS = 450
const LINGER_MS = 1800
/** How far a finger may wander, in pixels, and still be holding. */
const SLACK = 10

/** The element with a `title` that a finger is holding, or has just let go of. Such a press is no click. */
export function useLongPress(): HTMLElement | undefined {
  const [held, setHeld] = useState<HTMLElement>()

  useEffect(() => {
    let timer: number | undefined
    let press: Press | undefined
    const listening = new AbortController()
    const on = <Type extends keyof DocumentEventMap>(type: Type, act: (event: DocumentEventMap[Type]) => void): void =>
      document.addEventListener(type, act, { capture: true, signal: listening.signal })

    function forget(): void {
      clearTimeout(timer)
      press = undefined
      setHeld(undefined)
    }

    function release(): void {
      if (press?.long) timer = window.setTimeout(forget, LINGER_MS)
      else forget()
    }

    on('pointerdown', ({ pointerType, target, clientX, clientY }) => {
      forget()
      const titled = target instanceof Element && target.closest<HTMLElement>('[title]')
      if (pointerType === 'mouse' || !titled) return
      const started: Press = { x: clientX, y: clientY, long: false }
      press = started
      timer = window.setTimeout(() => {
        started.long = true
        setHeld(titled)
      }, HOLD_MS)
    })
    on('pointermove', ({ clientX, clientY }) => {
      if (press && !press.long && Math.hypot(clientX - press.x, clientY - press.y) > SLACK) forget()
    })
    on('pointerup', release)
    on('pointercancel', release)
    on('keydown', forget)
    on('contextmenu', (event) => press && event.preventDefault())
    on('click', (event) => {
      if (!press?.long) return
      event.preventDefault()
      event.stopPropagation()
    })

    return () => {
      listening.abort()
      clearTimeout(timer)
    }
  }, [])

  return held
}
