import type { ViewportSize } from '@playwright/test'

export interface Device {
  name: string
  touch: boolean
  /** It starts at the first. */
  sizes: [ViewportSize, ...ViewportSize[]]
}

const size = (width: number, height: number): ViewportSize => ({ width, height })

export const DEVICES: readonly Device[] = [
  {
    name: 'phone',
    touch: true,
    sizes: [size(390, 844), size(844, 390), size(320, 568), size(568, 320), size(768, 1024)],
  },
  { name: 'desktop', touch: false, sizes: [size(1000, 640), size(1440, 900), size(800, 600), size(500, 700)] },
]
