import { expect, test, vi } from 'vitest'
import { openSaveShelf } from '../../../src/client/platform/saveShelf'

test('storage that never answers counts as failed after 8 seconds', async () => {
  vi.useFakeTimers()
  vi.stubGlobal('indexedDB', { open: () => ({}) })
  const failed = vi.fn()
  openSaveShelf().read('any').catch(failed)
  await vi.advanceTimersByTimeAsync(7999)
  expect(failed).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(failed).toHaveBeenCalledWith(new Error('Storage does not answer'))
})

test('a page that was frozen does not count the time against storage', async () => {
  vi.useFakeTimers()
  vi.stubGlobal('indexedDB', { open: () => ({}) })
  const failed = vi.fn()
  openSaveShelf().read('any').catch(failed)
  // However long the freeze, whatever was due fires just once.
  await vi.runOnlyPendingTimersAsync()
  expect(failed).not.toHaveBeenCalled()
})

test.each([
  [null, { text: '', savedAt: 0 }],
  [
    { text: 7, savedAt: 5 },
    { text: '', savedAt: 5 },
  ],
  [
    { text: 'a', savedAt: 1e308 },
    { text: 'a', savedAt: 0 },
  ],
])('the record %j is read as one that can be judged and shown', async (record, read) => {
  const shelf = openSaveShelf()
  await shelf.write(['slot:a', record])
  expect([await shelf.read('slot:a'), await shelf.list()]).toEqual([read, [['slot:a', read]]])
})
