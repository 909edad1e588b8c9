import type { Costume } from '../costume'
import { BONE, DARK, GOLD, INK, WHITE } from '../solids'
import { croucher, slinker, stocky } from '../bodies/beasts'
import { beetle, crab, serpent } from '../bodies/crawlers'
import { grub, plump, songbird } from '../bodies/flyers'
import { bones, robed, wrestler } from '../bodies/folk'
import { doll, lute, teapot, wheel } from '../bodies/things'
import { jelly, toadstool } from '../bodies/wildlings'
import {
  dish,
  feelers,
  forkedHorn,
  hermitCap,
  iceCrown,
  longEars,
  longHair,
  pointedEars,
  roundEars,
  topknot,
} from '../parts/headgear'
import {
  beads,
  beak,
  beard,
  brows,
  cheeks,
  eyes,
  face,
  fangs,
  head,
  longNose,
  moreHeads,
  mouth,
  muzzle,
  patches,
  slits,
  snout,
  sockets,
  teeth,
  tongue,
  tusks,
} from '../parts/masks'
import { bristles, carapace, cucumber, fan, icicles, parasol, sickles } from '../parts/ornaments'
import { brushes, fork, puff } from '../parts/tails'
import { featheredWings, leatherWings, mothWings, sweptWings } from '../parts/wings'

const VIPER = [head('main'), eyes(GOLD), brows, tongue]

/** Waves 11 to 30. */
export const EARLY_COSTUMES = {
  MOTH: {
    body: grub,
    head: [head(BONE), beads, feelers(GOLD)],
    back: [mothWings],
    main: '#d9f0a8',
    trim: '#b070e0',
    gait: 'fly',
  },
  CRAB: { body: crab, head: [eyes()], main: '#f2553d', trim: '#ffd8b8', gait: 'scuttle' },
  HARE: {
    body: croucher,
    head: [head('main'), beads, cheeks, muzzle('main', 0.06), longEars],
    tail: [puff],
    main: '#f4f0ff',
    trim: '#ffa8c0',
    gait: 'hop',
  },
  BAT: {
    body: plump,
    head: [head('main'), eyes(GOLD), fangs, pointedEars('main', 0.42)],
    back: [leatherWings],
    main: '#a880f0',
    trim: '#d890d8',
    gait: 'fly',
    size: 0.9,
  },
  KAPPA: {
    body: wrestler,
    head: [head('main'), eyes(), brows, beak(0.2), dish],
    back: [carapace],
    hand: [cucumber],
    main: '#5cc26a',
    trim: '#f0e8a0',
    gait: 'stomp',
  },
  JELLYFISH: { body: jelly, head: [eyes(), cheeks, mouth], main: '#ff9de2', trim: '#c8a8ff', gait: 'float' },
  BEETLE: {
    body: beetle,
    head: [head('#8fa4ff'), eyes(), forkedHorn],
    main: '#5a78e0',
    trim: '#f0b050',
    gait: 'scuttle',
  },
  WEASEL: {
    body: slinker,
    head: [head('main'), patches, eyes(), muzzle('trim', 0.12), roundEars('main')],
    back: [sickles],
    tail: [brushes(1, DARK)],
    main: '#e0b878',
    trim: '#fff4dc',
    gait: 'bound',
  },
  DARUMA: { body: doll, head: [eyes(), brows, mouth], main: '#e8322f', trim: '#fff4dc', gait: 'rock' },
  TENGU: {
    body: robed,
    head: [head('main'), eyes(GOLD), brows, longNose, beard('trim'), hermitCap],
    back: [featheredWings(DARK, '#a898e0', 1.1)],
    hand: [fan],
    main: '#f0584a',
    trim: '#fff4dc',
    gait: 'hop',
  },
  SNOW_MAIDEN: {
    body: robed,
    head: [head(WHITE), slits('#3070d0'), longHair('#5878c8'), iceCrown],
    back: [icicles],
    main: '#cfeaff',
    trim: '#7ab8ff',
    gait: 'float',
  },
  BOAR: {
    body: stocky,
    head: [head('main'), beads, brows, snout, tusks, pointedEars('trim', 0.16)],
    back: [bristles('trim')],
    main: '#c88858',
    trim: '#70403c',
    gait: 'bound',
  },
  SWALLOW: {
    body: songbird,
    head: [head('main'), face('#ff9070'), beads, beak(0.2)],
    back: [sweptWings],
    tail: [fork],
    main: '#5a8cff',
    trim: '#ffffff',
    gait: 'fly',
  },
  MUSHROOM: { body: toadstool, head: [beads, cheeks, mouth], main: '#f07a32', trim: '#fff0d0', gait: 'hop' },
  SKELETON: {
    body: bones,
    head: [head('main'), sockets('trim'), teeth],
    main: '#ece4cc',
    trim: '#7fffd0',
    gait: 'stomp',
  },
  FACELESS: {
    body: robed,
    head: [head(BONE), topknot],
    hand: [parasol],
    main: '#a890e8',
    trim: '#f0c04c',
    gait: 'float',
  },
  TEAPOT: { body: teapot, head: [eyes(), mouth], main: '#70d8c0', trim: '#fff4dc', gait: 'rock' },
  WHEEL: { body: wheel, head: [head('#ffb890'), eyes(), brows, fangs], main: '#c47a44', trim: '#ff9a2a', gait: 'roll' },
  LUTE: { body: lute, head: [slits(INK), cheeks], main: '#d89a4a', trim: '#fff4dc', gait: 'waddle' },
  SERPENT: { body: serpent, head: [...VIPER, moreHeads(...VIPER)], main: '#60e098', trim: '#e8f0a0', gait: 'slither' },
} satisfies Record<string, Costume>
