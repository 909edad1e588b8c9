import { Euler, Quaternion } from 'three'
import type { View } from '../camera/optics'
import type { Pose } from '../draw/Figures'
import { stepTowards, type Place } from '../space'
import type { EnemyLook } from './enemyLooks'

const angles = new Euler()
const [lean, turn] = [new Quaternion(), new Quaternion()]

/** Favours the three-quarter view, and a flat spirit never turns edge on. A turn of 0 faces the viewer. */
const flattered = (turned: number, frontal: boolean): number =>
  frontal ? Math.sin(turned) * 0.55 : turned - Math.sin(turned) * 0.62 + Math.sin(turned * 2) * 0.34

/** From above a spirit would be all hat, so it leans back until it is seen from the same height as in its portrait. */
export const tiltOf = ({ elevation }: EnemyLook, { pitch }: Pick<View, 'pitch'>): number =>
  Math.max(pitch - elevation, 0)

/** Where and how a spirit's model stands for this view. */
export function bearingOf(
  look: EnemyLook,
  feet: Place,
  heading: number,
  { pitch = 0, roll = 0 }: Pick<Pose, 'pitch' | 'roll'>,
  size: number,
  view: Pick<View, 'yaw' | 'pitch'>,
): Required<Pick<Pose, 'at' | 'yaw' | 'pitch' | 'roll'>> {
  const tilt = tiltOf(look, view)
  lean.setFromEuler(angles.set(-tilt, view.yaw, 0, 'YXZ'))
  turn.setFromEuler(angles.set(-pitch, flattered(heading - view.yaw, look.frontal), roll, 'YXZ'))
  angles.setFromQuaternion(lean.multiply(turn), 'YXZ')
  // Its far end would sink into the ground. Coming nearer along the line of sight lifts it out, unnoticed.
  const lift = Math.sin(tilt) * look.reach * size
  const at = stepTowards(feet, view.yaw, lift / Math.tan(view.pitch), lift)
  return { at, yaw: angles.y, pitch: -angles.x, roll: angles.z }
}
