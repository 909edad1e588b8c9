import { vi } from 'vitest'

export const canDrawWebGl = vi.fn(() => true)
