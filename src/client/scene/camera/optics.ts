import { Ray, Vector3 } from 'three'
import type { SceneProps } from '../contract'
import type { Place } from '../space'

/** Where the camera looks from and to. */
export interface View {
  /** The place in the middle of the picture. */
  readonly focus: Place
  /** At 0 the camera is on the +z side. */
  readonly yaw: number
  /** Above the horizon. */
  readonly pitch: number
  /** CSS pixels to a unit at the focus, so a hex keeps its size through a resize or a change of projection. */
  readonly scale: number
  /** The angle that the picture's height takes in, in degrees, if it is not the usual one. */
  readonly fov?: number
}

/** The picture's size in CSS pixels, and how the scene is projected on it. */
export interface Lens {
  readonly width: number
  readonly height: number
  readonly projection: SceneProps['projection']
}

/** From the picture's top left corner. */
export interface Pixel {
  readonly x: number
  readonly y: number
}

export const FOV_DEGREES = 45
/** Far enough back for the whole island to be in front. */
const ORTHOGRAPHIC_DISTANCE = 120

function axesOf({ yaw, pitch }: View): Record<'right' | 'up' | 'back', Vector3> {
  const back = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw)
  const right = new Vector3(Math.cos(yaw), 0, -Math.sin(yaw))
  return { right, up: back.clone().cross(right), back }
}

export function eyeDistance({ scale, fov = FOV_DEGREES }: View, { height, projection }: Lens): number {
  if (projection === 'orthographic') return ORTHOGRAPHIC_DISTANCE
  return height / scale / 2 / Math.tan((fov * Math.PI) / 360)
}

export const eyeOf = (view: View, lens: Lens): Vector3 =>
  axesOf(view).back.multiplyScalar(eyeDistance(view, lens)).add(view.focus)

export function rayThrough(view: View, lens: Lens, pixel: Pixel): Ray {
  const { right, up, back } = axesOf(view)
  const offset = right
    .multiplyScalar((pixel.x - lens.width / 2) / view.scale)
    .addScaledVector(up, (lens.height / 2 - pixel.y) / view.scale)
  const eye = eyeOf(view, lens)
  if (lens.projection === 'orthographic') return new Ray(eye.add(offset), back.negate())
  return new Ray(eye, offset.add(view.focus).sub(eye).normalize())
}

export function pixelOf(view: View, lens: Lens, place: Place): Pixel {
  const { right, up, back } = axesOf(view)
  const offset = new Vector3().copy(place).sub(view.focus)
  const distance = eyeDistance(view, lens)
  // What is behind the eye is thrown far off the picture, rather than mirrored onto it.
  const depth = lens.projection === 'orthographic' ? distance : Math.max(distance - offset.dot(back), 1e-3)
  const scale = (view.scale * distance) / depth
  return { x: lens.width / 2 + offset.dot(right) * scale, y: lens.height / 2 - offset.dot(up) * scale }
}

/** Where a ray meets the plane of the tiles, or one at another height; undefined if it points at or above the horizon. */
export const groundHit = (ray: Ray, height = 0): Place | undefined =>
  ray.direction.y < 0 ? ray.at((height - ray.origin.y) / ray.direction.y, new Vector3()) : undefined
