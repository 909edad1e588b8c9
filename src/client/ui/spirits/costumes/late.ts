import { placed } from '../arrange'
import type { Costume } from '../costume'
import { BONE, DARK, GOLD, INK, RED, WHITE } from '../solids'
import { cloudRider, croucher, runner, sentinel, steed, stocky } from '../bodies/beasts'
import { centipede, dragon, fish, spider } from '../bodies/crawlers'
import { grub, plump, songbird } from '../bodies/flyers'
import { ape, brute, urchin, warrior } from '../bodies/folk'
import { scroll } from '../bodies/things'
import { tree } from '../bodies/wildlings'
import {
  antlers,
  crest,
  curlyMane,
  feelers,
  helmet,
  horns,
  oneHorn,
  pointedEars,
  roundEars,
  wildMane,
} from '../parts/headgear'
import {
  beads,
  beak,
  brows,
  cheeks,
  eyes,
  face,
  fangs,
  head,
  manyEyes,
  mouth,
  muzzle,
  slits,
  sockets,
  trunk,
  whiskers,
} from '../parts/masks'
import { banner, bolt, bristles, club, dreams, drums, pauldrons, peach, sack, sword } from '../parts/ornaments'
import { brushes, lowBrush, snakeTail, streamers, whips } from '../parts/tails'
import { featheredWings, glassWings } from '../parts/wings'

/** Waves 31 to 50. */
export const LATE_COSTUMES = {
  OWL: {
    body: plump,
    head: [head('main'), face('trim'), eyes(GOLD, 0.125), beak(0.1), pointedEars(DARK, 0.18)],
    back: [featheredWings('main', '#7a5840', 0.9)],
    trim: '#fff0d0',
    gait: 'fly',
  },
  RAT: {
    body: croucher,
    head: [head('main'), beads, muzzle('main', 0.26), roundEars('trim', 0.18)],
    back: [sack],
    tail: [placed({ pitch: 0.5, yaw: -0.7 }, whips(1, 'trim'))],
    trim: '#ffb0b8',
    gait: 'scuttle',
  },
  CAT: {
    body: runner,
    head: [head('main'), eyes('#c8ff58', 0.095), whiskers('trim'), pointedEars('main', 0.22)],
    tail: [whips(2, 'main')],
    trim: '#fff4dc',
    gait: 'bound',
  },
  SAMURAI: {
    body: warrior,
    head: [head('#c8ecff'), slits(INK), helmet],
    back: [pauldrons, banner],
    hand: [sword],
    trim: '#e6b455',
    gait: 'stomp',
  },
  CHIMERA: {
    body: stocky,
    head: [head('#f07860'), eyes(), brows, fangs, wildMane('trim')],
    back: [bristles(DARK)],
    tail: [snakeTail],
    trim: '#fff4dc',
    gait: 'bound',
  },
  DREAM_EATER: {
    body: cloudRider,
    head: [head('main'), beads, cheeks, trunk, roundEars('trim', 0.11)],
    back: [dreams],
    trim: '#f4e8ff',
    gait: 'float',
  },
  LION_DOG: {
    body: sentinel,
    head: [head('main'), eyes(), brows, fangs, curlyMane('trim')],
    tail: [brushes(1, 'trim')],
    trim: '#f0c04c',
    gait: 'hop',
  },
  MONKEY: {
    body: ape,
    head: [head('main'), face('#ff9888'), beads, mouth, roundEars('#ff9888', 0.11, 0.02)],
    tail: [whips(1, 'main')],
    hand: [peach],
    trim: '#fff4dc',
    gait: 'hop',
  },
  TREE_SPIRIT: { body: tree, head: [sockets('#e8ff9a'), mouth], trim: '#9a6c48', gait: 'waddle' },
  DRAGON: {
    body: dragon,
    head: [head('main'), eyes(GOLD), brows, muzzle('main', 0.3), whiskers('trim'), antlers('trim'), wildMane(WHITE)],
    trim: '#ffe08a',
    gait: 'slither',
  },
  SCROLL: { body: scroll, head: [eyes(), brows], trim: '#7850c0', gait: 'float' },
  CATFISH: { body: fish, head: [eyes(), whiskers(GOLD)], trim: '#e8f0f4', gait: 'slither' },
  KIRIN: {
    body: steed,
    head: [head('main'), beads, muzzle('main', 0.28), oneHorn(WHITE), pointedEars('trim')],
    back: [bristles('trim')],
    tail: [brushes(1, 'trim')],
    trim: '#48d8c8',
    gait: 'bound',
  },
  FIREFLY: {
    body: grub,
    head: [head(RED), eyes(WHITE, 0.11), feelers('main')],
    back: [glassWings],
    trim: '#584878',
    gait: 'fly',
  },
  SPIDER: { body: spider, head: [head('#ffe4c8'), manyEyes, fangs], trim: '#ffd040', gait: 'scuttle' },
  PHOENIX: {
    body: songbird,
    head: [head('main'), eyes(), beak(0.25), crest('trim')],
    back: [featheredWings('main', 'trim', 1.1)],
    tail: [streamers],
    trim: '#ffd84a',
    gait: 'fly',
    size: 1.1,
  },
  CENTIPEDE: {
    body: centipede,
    head: [head('main'), eyes(), fangs, feelers('trim')],
    tail: [whips(2, BONE)],
    trim: '#ffb040',
    gait: 'slither',
  },
  WOLF: {
    body: runner,
    head: [head('main'), slits(GOLD), muzzle('trim', 0.3), pointedEars('#3a3ca8'), wildMane('#5560f0')],
    back: [bristles('#5560f0')],
    tail: [lowBrush],
    trim: '#f4f8ff',
    gait: 'bound',
    size: 1.15,
  },
  IMP: {
    body: urchin,
    head: [head('main'), eyes(), brows, fangs, oneHorn('trim'), roundEars('main', 0.1, 0.04)],
    hand: [club],
    trim: '#ffd24a',
    gait: 'hop',
  },
  STORM_GOD: {
    body: brute,
    head: [head('main'), eyes('trim'), brows, fangs, horns('trim'), wildMane(WHITE)],
    back: [drums],
    hand: [bolt],
    trim: '#ffe94d',
    gait: 'stomp',
    size: 1.1,
  },
} satisfies Record<string, Costume>
