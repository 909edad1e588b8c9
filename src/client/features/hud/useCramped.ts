import { useSyncExternalStore } from 'react'

const cramped = (): MediaQueryList => matchMedia('(max-width: 960px), (max-height: 600px)')

function watch(onChange: () => void): () => void {
  const query = cramped()
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

/** Whether an unfolded panel would hide too much of the board. */
export const useCramped = (): boolean => useSyncExternalStore(watch, () => cramped().matches)
