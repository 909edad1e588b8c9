import { useState } from 'react'

interface Change {
  by: number
  /** How many changes there have been. As a key, it starts an animation afresh for each. */
  count: number
}

/** The last change of a number since it was first shown. */
export function useChange(value: number): Change {
  const [last, setLast] = useState({ value, by: 0, count: 0 })
  if (value !== last.value) setLast({ value, by: value - last.value, count: last.count + 1 })
  return last
}
