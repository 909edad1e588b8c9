import type { Discovery } from '../../../../content/reactions'
import type { ExampleId } from '../../../../sand/examples/examples'

/**
 * What each example shows by itself, and so earns nothing there. An example is known by its seed, which stays with a
 * scene through Undo and saving. The seeds are in players' files, so they must not change.
 */
export const GIVENS: Record<ExampleId, { seed: number; finds: Discovery[] }> = {
  volcano: {
    seed: 7701,
    finds: [
      'woodFire',
      'woodLava',
      'woodSpark',
      'waterLava',
      'boiling',
      'condensing',
      'lavaSetting',
      'kindling',
      'cloning',
      'swallowing',
    ],
  },
  boiler: { seed: 7702, finds: ['boiling', 'condensing', 'freezing', 'thawing', 'cloning', 'swallowing'] },
  circuit: {
    seed: 7703,
    finds: ['oilFire', 'metalCurrent', 'boiling', 'condensing', 'kindling', 'cloning', 'swallowing'],
  },
  fireworks: { seed: 7704, finds: ['cloning'] },
  hourglass: { seed: 7705, finds: ['cloning', 'swallowing'] },
  springs: { seed: 7706, finds: ['boiling', 'condensing', 'freezing', 'thawing', 'cloning', 'swallowing'] },
}

export const givenBy = (seed: number): Discovery[] =>
  Object.values(GIVENS).find((one) => one.seed === seed)?.finds ?? []
