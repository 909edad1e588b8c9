import { useEffect, useEffectEvent } from 'react'
import type { Subscribe } from './contract'

export function useSubscription<Event>(
  subscribe: Subscribe<Event> | undefined,
  listener: (event: Event) => void,
): void {
  const onEvent = useEffectEvent(listener)
  useEffect(() => subscribe?.((event) => onEvent(event)), [subscribe])
}
