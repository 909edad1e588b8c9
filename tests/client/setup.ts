import '@testing-library/jest-dom/vitest'
import 'fake-indexeddb/auto'
import { cleanup, configure } from '@testing-library/react'
import { IDBFactory } from 'fake-indexeddb'
import { afterEach, beforeEach, vi } from 'vitest'

// jsdom cannot draw or start a worker, so these are the only modules that the tests replace.
vi.mock('../../src/client/scene/Scene', () => import('./support/Scene'))
vi.mock('../../src/client/features/pond/scenery/Scenery', () => ({ Scenery: () => null }))
vi.mock('../../src/client/features/aquarium/scenery/Scenery', () => ({
  Background: () => null,
  Foreground: () => null,
}))
vi.mock('../../src/client/features/sand/picture/createPicture', () => import('./support/sandPicture'))
vi.mock('../../src/client/features/sand/engine/connect', () => import('./support/sandWorker'))
vi.mock('../../src/client/platform/webgl', () => import('./support/webgl'))

// The default of one second is too little on a busy machine.
configure({ asyncUtilTimeout: 10_000 })

beforeEach(() => {
  // Tips come at their own moments, and have tests of their own.
  localStorage.setItem('tanabata.learning', JSON.stringify({ tips: 'off' }))
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }))
})

afterEach(() => {
  cleanup()
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.resetAllMocks()
  vi.unstubAllGlobals()
  localStorage.clear()
  sessionStorage.clear()
  history.replaceState(null, '', '/')
})
