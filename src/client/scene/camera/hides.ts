import type { Place } from '../space'

/** The room that something takes up. */
export interface Bulk {
  at: Place
  radius: number
}

/** Whether it is in the way from the eye to a place. */
export function hides({ at, radius }: Bulk, place: Place, eye: Place): boolean {
  const sight = (eye.x - place.x) ** 2 + (eye.y - place.y) ** 2 + (eye.z - place.z) ** 2
  const apart = (at.x - place.x) ** 2 + (at.y - place.y) ** 2 + (at.z - place.z) ** 2
  const along =
    (at.x - place.x) * (eye.x - place.x) + (at.y - place.y) * (eye.y - place.y) + (at.z - place.z) * (eye.z - place.z)
  return along > 0 && apart - along ** 2 / sight < radius ** 2
}
