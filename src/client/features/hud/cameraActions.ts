import {
  ChevronsDown,
  ChevronsUp,
  Crosshair,
  Map,
  RotateCcw,
  RotateCw,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react'
import type { RefObject } from 'react'
import type { Hotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'

interface CameraAction {
  name: 'turnLeft' | 'turnRight' | 'zoomIn' | 'zoomOut' | 'tiltUp' | 'tiltDown' | 'reset' | 'overview'
  code: string
  icon: LucideIcon
  act: (camera: CameraHandle) => void
}

const ZOOM_STEP = 1.3

/** Each has both a key and a button. In rows of three, so that opposites stand one above the other. */
export const CAMERA_ACTIONS: readonly CameraAction[] = [
  { name: 'turnLeft', code: 'KeyQ', icon: RotateCcw, act: (camera) => camera.turn(-1) },
  { name: 'zoomIn', code: 'KeyR', icon: ZoomIn, act: (camera) => camera.zoom(ZOOM_STEP) },
  { name: 'tiltUp', code: 'PageUp', icon: ChevronsUp, act: (camera) => camera.tilt(1) },
  { name: 'turnRight', code: 'KeyE', icon: RotateCw, act: (camera) => camera.turn(1) },
  { name: 'zoomOut', code: 'KeyT', icon: ZoomOut, act: (camera) => camera.zoom(1 / ZOOM_STEP) },
  { name: 'tiltDown', code: 'PageDown', icon: ChevronsDown, act: (camera) => camera.tilt(-1) },
  { name: 'reset', code: 'KeyY', icon: Crosshair, act: (camera) => camera.reset() },
  { name: 'overview', code: 'KeyO', icon: Map, act: (camera) => camera.overview() },
]

export const cameraHotkeys = (camera: RefObject<CameraHandle | null>): Hotkeys =>
  Object.fromEntries(CAMERA_ACTIONS.map(({ code, act }) => [code, () => camera.current && act(camera.current)]))
