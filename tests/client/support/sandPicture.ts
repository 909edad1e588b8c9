import { vi } from 'vitest'
import type { Picture } from '../../../src/client/features/sand/picture/contract'

export const picture = {
  draw: vi.fn<Picture['draw']>(),
  png: vi.fn<Picture['png']>(() => Promise.resolve(new Blob(['picture'], { type: 'image/png' }))),
  dispose: vi.fn(),
}

export const createPicture = vi.fn((): Picture | undefined => picture)
