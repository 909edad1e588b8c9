import { useSyncExternalStore } from 'react'
import { createEmitter } from '../../app/emitter'

/** What the service worker has done. It belongs to the page rather than the game, so it is not in the store. */
export interface OfflineStatus {
  /** A newer version: `waiting` for a yes, or already `active`, so that this page's own chunks are gone. */
  update?: 'waiting' | 'active'
  /** What the notice says, until it is dismissed. */
  news?: 'ready' | 'waiting' | 'active' | 'notSaved'
}

let status: OfflineStatus = {}
const changes = createEmitter<OfflineStatus>()

export function setOfflineStatus(change: OfflineStatus): void {
  status = { ...status, ...change }
  changes.emit(status)
}

export const offlineStatus = (): OfflineStatus => status

export const useOfflineStatus = (): OfflineStatus => useSyncExternalStore(changes.subscribe, offlineStatus)
