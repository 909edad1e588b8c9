import { useImperativeHandle, type ReactNode } from 'react'
import { vi } from 'vitest'
import type { CameraHandle, SceneProps } from '../../../src/client/scene/contract'
import { centreOf } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'

/** Looks straight down, with `q` running to the right. */
export const camera = {
  turn: vi.fn(),
  zoom: vi.fn(),
  tilt: vi.fn(),
  reset: vi.fn(),
  overview: vi.fn(),
  reveal: vi.fn(),
  locate: centreOf,
} satisfies CameraHandle

/** Called on each render; make it throw for a scene that breaks. */
export const drawn = vi.fn<(props: SceneProps) => void>()

/** What the scene was last told. */
export const scene = (): SceneProps => required(drawn.mock.lastCall, 'scene')[0]

export default function Scene(props: SceneProps): ReactNode {
  drawn(props)
  useImperativeHandle(props.camera, () => camera)
  return <div role="img" aria-label={props.showcase ? 'backdrop' : 'island'} />
}
