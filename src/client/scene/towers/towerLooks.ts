import { FIRST_QUALITY } from '../../../content/qualities'
import type { TowerKind } from '../../../content/towers'
import type { Tower } from '../../../rules/run'
import type { Model } from '../draw/Figures'
import * as festival from './festivalModels'
import * as gems from './gemModels'
import type { Graded } from './graded'
import * as landmarks from './landmarkModels'
import type { Motion } from './motions'
import { headframe, minerWheel, setting } from './stoneModels'
import { boulder } from './walls'

export interface TowerLook {
  /** The part that stands still. */
  base: Model
  /** The part that moves about the heart. */
  head?: { model: Graded; motion: Motion }
  /** A head that turns to face its target. */
  turret?: { model: Graded; leads: boolean }
  /** The size of the plinth that tells its quality. */
  footing?: number
  /** At the first quality. */
  size: number
  /** The height of its glow, from which its shots leave. */
  heart: number
  height: number
  /** What it gives off while powered. */
  emits?: 'smoke' | 'aura' | 'beam' | 'sparks'
}

const GEM = { base: setting, footing: 0.92, size: 1.03 }

const gem = (model: Graded, motion: Motion, heart = 1.02): TowerLook => ({
  ...GEM,
  head: { model, motion },
  heart,
  height: heart + 0.5,
})

const turret = (model: Graded, leads: boolean): TowerLook => ({
  ...GEM,
  turret: { model, leads },
  heart: 0.82,
  height: 1.2,
})

/** As large as its hex allows, so the broad ones give a smaller size. */
const landmark = (base: Model, heart: number, height: number, more: Partial<TowerLook>): TowerLook => ({
  base,
  footing: 1.06,
  size: 1.04,
  heart,
  height,
  ...more,
})

const moving = (model: Model, motion: Motion): Pick<TowerLook, 'head'> => ({ head: { model: () => model, motion } })

export const TOWER_LOOKS: Record<TowerKind, TowerLook> = {
  TA: turret(gems.ruby, true),
  TE: gem(gems.amethyst, 'spin', 1.14),
  TO: gem(gems.diamond, 'face'),
  PA: turret(gems.garnet, false),
  PE: gem(gems.iolite, 'face'),
  PO: gem(gems.quartz, 'face', 0.98),
  DE: { ...gem(gems.opal, 'whirl', 0.95), size: 0.92, emits: 'aura' },
  NI: gem(gems.sapphire, 'face'),
  NU: gem(gems.peridot, 'spin'),
  SILVER: landmark(landmarks.silverSpire, 2.3, 2.7, moving(landmarks.silverLens, 'whirl')),
  MALACHITE: landmark(landmarks.malachiteColumn, 1.6, 2.1, moving(landmarks.malachiteCrown, 'spin')),
  VOLCANO: landmark(landmarks.volcano, 1.4, 1.4, { emits: 'smoke', size: 1.02 }),
  LIGHTHOUSE: landmark(landmarks.lighthouse, 2.08, 2.6, { emits: 'beam' }),
  JADE: landmark(landmarks.jadePagoda, 2.05, 2.3, { ...moving(landmarks.jadePearl, 'spin'), size: 0.95 }),
  THUNDER: landmark(festival.thunderCloud, 1.5, 2.2, moving(festival.thunderDrum, 'face')),
  BOW: landmark(festival.bowStand, 1.6, 1.9, { turret: { model: () => festival.starBow, leads: false } }),
  FIREWORKS: landmark(festival.mortars, 1.75, 1.8, { emits: 'sparks', size: 0.93 }),
  AMBER: landmark(festival.amberStump, 1.5, 2.1, moving(festival.amberHeart, 'spin')),
  BELL: landmark(festival.belfry, 1.2, 2.3, { ...moving(festival.bell, 'sway'), size: 0.97 }),
  MIRROR: landmark(festival.mirrorStand, 1.5, 2.15, { ...moving(festival.mirror, 'face'), size: 1.01 }),
  ROOST: landmark(festival.roostTree, 1.9, 2.3, { ...moving(festival.flock, 'spin'), size: 0.98 }),
  // Its height stops at the hub, or the open wheel would take the taps meant for the hex behind.
  MINER: { base: headframe, ...moving(minerWheel, 'wheel'), size: 1, heart: 1.4, height: 1.4 },
  WALL: { base: boulder, size: 1, heart: 0.3, height: 0.6 },
}

type Specimen = Pick<Tower, 'kind' | 'quality'>

const GROWTH_PER_QUALITY = 0.05

export const sizeOf = ({ kind, quality }: Specimen): number =>
  TOWER_LOOKS[kind].size * (1 + (quality - FIRST_QUALITY) * GROWTH_PER_QUALITY)

export const heartOf = (tower: Specimen): number => TOWER_LOOKS[tower.kind].heart * sizeOf(tower)

export const heightOf = (tower: Specimen): number => TOWER_LOOKS[tower.kind].height * sizeOf(tower)
