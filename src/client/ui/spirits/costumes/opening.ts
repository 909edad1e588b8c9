import type { Costume } from '../costume'
import { BONE, DARK, RED } from '../solids'
import { runner, shell } from '../bodies/beasts'
import { wader } from '../bodies/flyers'
import { brute, potbelly } from '../bodies/folk'
import { lantern, paperDoll, sandal, umbrella } from '../bodies/things'
import { flame } from '../bodies/wildlings'
import { cap, curlyMane, horns, pointedEars, roundEars, strawHat } from '../parts/headgear'
import {
  beads,
  beak,
  brows,
  cheeks,
  eyes,
  fangs,
  head,
  mouth,
  muzzle,
  oneEye,
  patches,
  slits,
  tongue,
} from '../parts/masks'
import { club, littleShrine } from '../parts/ornaments'
import { brushes, plume, wisp } from '../parts/tails'
import { featheredWings } from '../parts/wings'

/** Waves 1 to 10. */
export const OPENING_COSTUMES = {
  NORMAL_WEAK: { body: lantern, head: [beads, mouth, tongue], main: '#ffcf8a', trim: '#c83c34', gait: 'float' },
  WISP: { body: flame, head: [beads, cheeks], tail: [wisp], main: '#7fe3ff', trim: '#4a8cff', gait: 'float' },
  PAPER_DOLL: { body: paperDoll, head: [beads, cheeks], main: '#f6f1e4', trim: '#f0482e', gait: 'float' },
  NORMAL: { body: umbrella, head: [oneEye, tongue], main: '#f0709a', trim: '#ffe3ec', gait: 'hop' },
  SANDAL: { body: sandal, head: [oneEye, tongue], main: '#e3c069', trim: '#e0443e', gait: 'waddle' },
  TOUGH: {
    body: potbelly,
    head: [head('main'), patches, eyes(), muzzle('trim', 0.1), roundEars(DARK), strawHat],
    tail: [brushes(1, DARK)],
    main: '#b9855a',
    trim: '#ffe9c4',
    gait: 'waddle',
  },
  MAGIC_RESIST: {
    body: wader,
    head: [head('trim'), beads, beak(0.6), cap(RED)],
    back: [featheredWings('trim', 'main')],
    tail: [plume],
    main: '#c9b2ff',
    trim: '#ffffff',
    gait: 'fly',
  },
  PHYSICAL_RESIST: {
    body: shell,
    head: [head('trim'), eyes()],
    back: [littleShrine],
    main: '#8fb0c4',
    trim: '#b8e6c0',
    gait: 'waddle',
  },
  FAST: {
    body: runner,
    head: [head('trim'), slits(RED), muzzle('trim'), pointedEars('main')],
    tail: [brushes(3, 'trim')],
    main: '#ff9a3d',
    trim: '#fff4dc',
    gait: 'bound',
  },
  BOSS: {
    body: brute,
    head: [head('main'), eyes('trim'), brows, fangs, horns(BONE), curlyMane(DARK)],
    hand: [club],
    main: '#e0443e',
    trim: '#ffd24a',
    gait: 'stomp',
  },
} satisfies Record<string, Costume>
