import { readFileSync } from 'node:fs'
import { renderHook } from '@testing-library/react'
import { Provider } from 'react-redux'
import { expect, test, vi } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import { noticeDismissed } from '../../../../src/client/features/notices/noticesSlice'
import type { SandLink } from '../../../../src/client/features/sand/engine/link'
import { SandHost } from '../../../../src/client/features/sand/engine/SandHost'
import { AUTOSAVE_EVERY_MS, useKeptScene } from '../../../../src/client/features/sand/scenes/useKeptScene'
import { tabOusted } from '../../../../src/client/features/saves/savesSlice'
import type { SaveShelf, Shelved } from '../../../../src/client/platform/saveShelf'
import { exampleScene } from '../../../../src/sand/examples/examples'
import { aLoneTab } from '../../support/games'

const workshop = readFileSync('tests/fixtures/sand-v1.json', 'utf8')
const volcano = exampleScene('volcano', 64, 48)

/** Nothing here waits for more than promises, so one turn of the event loop sees all of it done. */
const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

async function aBrowser(autosave?: string) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const kept = new Map<string, Shelved>(autosave ? [['sand-autosave', { text: autosave, savedAt: 5 }]] : [])
  const shelf = {
    read: vi.fn<SaveShelf['read']>(async (key) => kept.get(key)),
    write: vi.fn<SaveShelf['write']>(async (...saves) => saves.forEach(([key, save]) => kept.set(key, save))),
    remove: async (key: string) => void kept.delete(key),
    list: async () => [...kept],
  }
  const { store } = await boot({ shelf, tab: aLoneTab() })

  async function visit() {
    const host = new SandHost()
    let revision = 0
    const sand = {
      host: new Proxy(host, {
        get:
          (_, method) =>
          async (...given) =>
            host[method](...given),
      }),
      fittingSize: () => ({ width: 64, height: 48 }),
      refresh: () => void revision++,
      revision: () => revision,
    } as unknown as SandLink
    const { unmount } = renderHook(() => useKeptScene(sand), {
      wrapper: ({ children }) => <Provider store={store}>{children}</Provider>,
    })
    await settle()
    function clearTo(width: number): void {
      host.clear(width, 1)
      sand.refresh()
    }
    return { host, clearTo, leave: unmount }
  }

  return {
    kept,
    shelf,
    store,
    visit,
    notices: () => store.getState().notices.shown,
    savedWidth: () => JSON.parse(kept.get('sand-autosave')?.text ?? '{}').width,
  }
}

async function aWhile(): Promise<void> {
  vi.advanceTimersByTime(AUTOSAVE_EVERY_MS)
  await settle()
}

test('a first visit opens the volcano, and a return opens the scene as it was left', async () => {
  const { visit } = await aBrowser()
  const first = await visit()
  expect(first.host.scene().cells).toEqual(volcano.cells)
  first.clearTo(7)
  first.leave()
  expect((await visit()).host.scene().width).toBe(7)
})

test('it is saved every few seconds while it changes, and when the page is hidden', async () => {
  const { visit, shelf, savedWidth } = await aBrowser(workshop)
  const { clearTo } = await visit()
  await aWhile()
  expect(shelf.write).not.toHaveBeenCalled()
  clearTo(7)
  await aWhile()
  expect(savedWidth()).toBe(7)
  clearTo(8)
  document.dispatchEvent(new Event('visibilitychange'))
  await settle()
  expect(savedWidth()).toBe(8)
})

test('a damaged autosave is reported and kept', async () => {
  const damaged = workshop.slice(0, 200)
  const { visit, kept, notices, savedWidth } = await aBrowser(damaged)
  const { host, clearTo } = await visit()
  expect(host.scene().cells).toEqual(volcano.cells)
  expect(notices()).toMatchObject([{ type: 'sceneDamaged' }])
  clearTo(7)
  await aWhile()
  expect([savedWidth(), kept.get('sand-damaged:5')?.text]).toEqual([7, damaged])
})

test('an autosave that could not be read is put aside before another replaces it', async () => {
  const { visit, shelf, kept, notices, savedWidth } = await aBrowser(workshop)
  shelf.read.mockRejectedValueOnce(new Error('Storage does not answer'))
  const { clearTo } = await visit()
  expect(notices()).toMatchObject([{ type: 'sceneNotKept', trouble: 'forbidden' }])
  clearTo(7)
  await aWhile()
  expect([savedWidth(), kept.get('sand-damaged:5')?.text]).toEqual([7, workshop])
})

test('full storage is told of once, and the scene is saved when there is room', async () => {
  const { visit, shelf, store, notices, savedWidth } = await aBrowser(workshop)
  const { clearTo } = await visit()
  const full = new DOMException('', 'QuotaExceededError')
  shelf.write.mockRejectedValueOnce(full).mockRejectedValueOnce(full)
  clearTo(7)
  await aWhile()
  expect(notices()).toMatchObject([{ type: 'sceneNotKept', trouble: 'full' }])
  store.dispatch(noticeDismissed(notices()[0].id))
  await aWhile()
  expect([notices(), savedWidth()]).toEqual([[], 16])
  await aWhile()
  expect(savedWidth()).toBe(7)
})

test('an ousted tab writes nothing', async () => {
  const { visit, shelf, store } = await aBrowser(workshop)
  const { clearTo, leave } = await visit()
  clearTo(7)
  store.dispatch(tabOusted())
  leave()
  await settle()
  expect(shelf.write).not.toHaveBeenCalled()
})
