import { useSyncExternalStore } from 'react'
import { guest, watchGuest } from './guest'

export const useGuest = <Key extends 'name' | 'guestName' | 'signedIn'>(key: Key): ReturnType<typeof guest>[Key] =>
  useSyncExternalStore(watchGuest, () => guest()[key])
