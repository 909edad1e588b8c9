interface Moment {
  rise?: number
  yaw?: number
  pitch?: number
  roll?: number
}

const bob = (time: number): number => Math.sin(time * 1.7) * 0.05

/** How a head moves. `viewYaw` lets a flat or a twin shape keep its telling side to the camera. */
const MOTIONS = {
  spin: (time) => ({ rise: bob(time), yaw: time * 0.6 }),
  whirl: (time) => ({ rise: bob(time), yaw: time * -1.2 }),
  face: (time, viewYaw) => ({ rise: bob(time), yaw: viewYaw + Math.sin(time * 0.8) * 0.45 }),
  sway: (time) => ({ roll: Math.sin(time * 2) * 0.1 }),
  wheel: (time) => ({ pitch: 0.4, roll: time * -1.6 }),
} satisfies Record<string, (time: number, viewYaw: number) => Moment>

export type Motion = keyof typeof MOTIONS

export const momentOf = (motion: Motion, time: number, viewYaw: number): Moment => MOTIONS[motion](time, viewYaw)
