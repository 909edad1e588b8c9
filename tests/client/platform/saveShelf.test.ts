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
