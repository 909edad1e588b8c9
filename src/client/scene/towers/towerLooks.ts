import { FIRST_QUALITY } from '../../../content/qualities'
import type { TowerKind } from '../../../content/towers'
import type { Tower } from '../../../rules/run'
import type { Model } from '../draw/Figures'
import * as festival from './festivalModels'
import * as gems from './gemModels'
import * as landmarks from './landmarkModels'
import type { Motion } from './motions'
import { dais, plinth, wall } from './stoneModels'

export interface TowerLook {
  /** The parts that stand still. */
  base: readonly Model[]
  /** The parts that move, all about the heart. */
  head?: readonly (readonly [Model, Motion])[]
  /** A head that turns to face its target. */
  turret?: { model: Model; leads: boolean }
  /** The height of its glow, from which its shots leave. */
  heart: number
  height: number
  /** What it gives off while powered. */
  emits?: 'smoke' | 'aura' | 'beam' | 'sparks'
}

const gem = (model: Model, motion: Motion, heart = 1.2): TowerLook => ({
  base: [plinth],
  head: [[model, motion]],
  heart,
  height: heart + 0.55,
})

const turret = (model: Model, leads: boolean): TowerLook => ({
  base: [plinth],
  turret: { model, leads },
  heart: 1,
  height: 1.4,
})

export const TOWER_LOOKS: Record<TowerKind, TowerLook> = {
  TA: turret(gems.ruby, true),
  TE: gem(gems.amethyst, 'spin', 1.36),
  TO: gem(gems.diamond, 'spin'),
  PA: turret(gems.garnet, false),
  PE: gem(gems.iolite, 'face'),
  PO: gem(gems.quartz, 'face', 1.14),
  DE: {
    ...gem(gems.opal, 'spin'),
    head: [
      [gems.opal, 'spin'],
      [gems.opalRings, 'whirl'],
    ],
    emits: 'aura',
  },
  NI: gem(gems.sapphire, 'face', 1.25),
  NU: gem(gems.peridot, 'spin'),
  SILVER: { base: [dais, landmarks.silverSpire], head: [[landmarks.silverLens, 'whirl']], heart: 2.35, height: 2.7 },
  MALACHITE: {
    base: [dais, landmarks.malachiteColumn],
    head: [[landmarks.malachiteCrown, 'spin']],
    heart: 1.7,
    height: 2.1,
  },
  VOLCANO: { base: [dais, landmarks.volcano], heart: 1.4, height: 1.4, emits: 'smoke' },
  LIGHTHOUSE: { base: [dais, landmarks.lighthouse], heart: 2.08, height: 2.6, emits: 'beam' },
  JADE: { base: [dais, landmarks.jadePagoda], head: [[landmarks.jadePearl, 'spin']], heart: 2.05, height: 2.3 },
  THUNDER: { base: [dais, festival.thunderCloud], head: [[festival.thunderDrum, 'face']], heart: 1.65, height: 2.3 },
  BOW: { base: [dais, festival.bowStand], turret: { model: festival.starBow, leads: false }, heart: 1.6, height: 1.9 },
  FIREWORKS: { base: [dais, festival.mortars], heart: 1.75, height: 1.8, emits: 'sparks' },
  AMBER: { base: [dais, festival.amberStump], head: [[festival.amberHeart, 'spin']], heart: 1.5, height: 2.1 },
  BELL: { base: [dais, festival.belfry], head: [[festival.bell, 'sway']], heart: 1.2, height: 2.3 },
  MIRROR: { base: [dais, festival.mirrorStand], head: [[festival.mirror, 'face']], heart: 1.6, height: 2.25 },
  ROOST: { base: [dais, festival.roostTree], head: [[festival.flock, 'spin']], heart: 1.9, height: 2.3 },
  MINER: { base: [landmarks.headframe], head: [[landmarks.minerWheel, 'wheel']], heart: 1.68, height: 2.1 },
  WALL: { base: [wall], heart: 0.3, height: 0.6 },
}

type Specimen = Pick<Tower, 'kind' | 'quality'>

const GROWTH_PER_QUALITY = 0.075

export const sizeOf = ({ quality }: Specimen): number => 1.1 + (quality - FIRST_QUALITY) * GROWTH_PER_QUALITY

export const heartOf = (tower: Specimen): number => TOWER_LOOKS[tower.kind].heart * sizeOf(tower)

export const heightOf = (tower: Specimen): number => TOWER_LOOKS[tower.kind].height * sizeOf(tower)
