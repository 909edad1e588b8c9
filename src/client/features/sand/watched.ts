import { useSyncExternalStore } from 'react'
import { createEmitter } from '../../app/emitter'

/** A value that the loop sets, and that a component may follow. */
export interface Watched<Value> {
  get: () => Value
  set: (value: Value) => void
  subscribe: (listener: () => void) => () => void
}

export function watched<Value>(value: Value): Watched<Value> {
  const { emit, subscribe } = createEmitter<undefined>()
  return {
    get: () => value,
    set(next) {
      if (next === value) return
      value = next
      emit(undefined)
    },
    subscribe,
  }
}

export const useWatched = <Value>({ subscribe, get }: Watched<Value>): Value => useSyncExternalStore(subscribe, get)
