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
  MOTH: { body: grub, head: [head(BONE), beads, feelers(GOLD)], back: [mothWings], trim: '#b070e0', gait: 'fly' },
  CRAB: { body: crab, head: [eyes()], trim: '#ffd8b8', gait: 'scuttle' },
  HARE: {
    body: croucher,
    head: [head('main'), beads, cheeks, muzzle('main', 0.06), longEars],
    tail: [puff],
    trim: '#ffa8c0',
    gait: 'hop',
  },
  BAT: {
    body: plump,
    head: [head('main'), eyes(GOLD), fangs, pointedEars('main', 0.42)],
    back: [leatherWings],
    trim: '#d890d8',
    gait: 'fly',
    size: 0.9,
  },
  KAPPA: {
    body: wrestler,
    head: [head('main'), eyes(), brows, beak(0.2), dish],
    back: [carapace],
    hand: [cucumber],
    trim: '#f0e8a0',
    gait: 'stomp',
  },
  JELLYFISH: { body: jelly, head: [eyes(), cheeks, mouth], trim: '#c8a8ff', gait: 'float' },
  BEETLE: { body: beetle, head: [head('#8fa4ff'), eyes(), forkedHorn], trim: '#f0b050', gait: 'scuttle' },
  WEASEL: {
    body: slinker,
    head: [head('main'), patches, eyes(), muzzle('trim', 0.12), roundEars('main')],
    back: [sickles],
    tail: [brushes(1, DARK)],
    trim: '#fff4dc',
    gait: 'bound',
  },
  DARUMA: { body: doll, head: [eyes(), brows, mouth], trim: '#fff4dc', gait: 'rock' },
  TENGU: {
    body: robed,
    head: [head('main'), eyes(GOLD), brows, longNose, beard('trim'), hermitCap],
    back: [featheredWings(DARK, '#a898e0', 1.1)],
    hand: [fan],
    trim: '#fff4dc',
    gait: 'hop',
  },
  SNOW_MAIDEN: {
    body: robed,
    head: [head(WHITE), slits('#3070d0'), longHair('#5878c8'), iceCrown],
    back: [icicles],
    trim: '#7ab8ff',
    gait: 'float',
  },
  BOAR: {
    body: stocky,
    head: [head('main'), beads, brows, snout, tusks, pointedEars('trim', 0.16)],
    back: [bristles('trim')],
    trim: '#70403c',
    gait: 'bound',
  },
  SWALLOW: {
    body: songbird,
    head: [head('main'), face('#ff9070'), beads, beak(0.2)],
    back: [sweptWings],
    tail: [fork],
    trim: '#ffffff',
    gait: 'fly',
  },
  MUSHROOM: { body: toadstool, head: [beads, cheeks, mouth], trim: '#fff0d0', gait: 'hop' },
  SKELETON: { body: bones, head: [head('main'), sockets('trim'), teeth], trim: '#7fffd0', gait: 'stomp' },
  FACELESS: { body: robed, head: [head(BONE), topknot], hand: [parasol], trim: '#f0c04c', gait: 'float' },
  TEAPOT: { body: teapot, head: [eyes(), mouth], trim: '#fff4dc', gait: 'rock' },
  WHEEL: { body: wheel, head: [head('#ffb890'), eyes(), brows, fangs], trim: '#ff9a2a', gait: 'roll' },
  LUTE: { body: lute, head: [slits(INK), cheeks], trim: '#fff4dc', gait: 'waddle' },
  SERPENT: { body: serpent, head: [...VIPER, moreHeads(...VIPER)], trim: '#e8f0a0', gait: 'slither' },
} satisfies Record<string, Costume>
