import type { EnemyKind } from '../../content/enemies'
import type { PourElement, PourHarm } from '../../content/pours'
import type { TowerKind } from '../../content/towers'

// Shared by the board and by the portraits in the panels, so that the two always match.

export const TOWER_COLOURS: Record<TowerKind, string> = {
  TA: '#ff4538',
  TE: '#b56bff',
  TO: '#dff4ff',
  PA: '#ff9147',
  PE: '#8f7bff',
  PO: '#cfe9f5',
  DE: '#ff9eac',
  NI: '#58c4ff',
  NU: '#b9e64a',
  SILVER: '#eaf0fc',
  MALACHITE: '#1fd39a',
  VOLCANO: '#ff7a1f',
  LIGHTHOUSE: '#fff1b8',
  JADE: '#63d97c',
  THUNDER: '#ffe94d',
  BOW: '#7fa2ff',
  FIREWORKS: '#ff6fb0',
  AMBER: '#ffa21f',
  BELL: '#6fd6c4',
  MIRROR: '#f0d9ff',
  ROOST: '#4fb4e8',
  MINER: '#e6b455',
  WALL: '#8a92b0',
}

export const POUR_COLOURS: Record<PourElement | PourHarm, string> = {
  water: '#4fc3ff',
  oil: '#b58ae0',
  lava: '#ff6a1f',
  fire: '#ffb02e',
  electricity: '#fff56b',
  steam: '#eef4ff',
}

/** A plinth's trim, from the first quality: stone, bronze, silver, moonstone and gold. */
const QUALITY_COLOURS = ['#8790ab', '#d08a50', '#cfe0f5', '#d9a0ff', '#ffd24a'] as const

export const qualityColour = (quality: number): string => QUALITY_COLOURS[quality - 1] ?? QUALITY_COLOURS[0]

export const ENEMY_COLOURS: Record<EnemyKind, string> = {
  NORMAL_WEAK: '#ffcf8a',
  NORMAL: '#f0709a',
  TOUGH: '#b9855a',
  MAGIC_RESIST: '#c9b2ff',
  PHYSICAL_RESIST: '#8fb0c4',
  FAST: '#ff9a3d',
  BOSS: '#e0443e',
  WISP: '#7fe3ff',
  PAPER_DOLL: '#f6f1e4',
  SANDAL: '#e3c069',
  MOTH: '#d9f0a8',
  CRAB: '#f2553d',
  HARE: '#f4f0ff',
  BAT: '#a880f0',
  KAPPA: '#5cc26a',
  JELLYFISH: '#ff9de2',
  BEETLE: '#5a78e0',
  WEASEL: '#e0b878',
  DARUMA: '#e8322f',
  TENGU: '#f0584a',
  SNOW_MAIDEN: '#cfeaff',
  BOAR: '#c88858',
  SWALLOW: '#5a8cff',
  MUSHROOM: '#f07a32',
  SKELETON: '#ece4cc',
  FACELESS: '#a890e8',
  TEAPOT: '#70d8c0',
  WHEEL: '#c47a44',
  LUTE: '#d89a4a',
  SERPENT: '#60e098',
  OWL: '#c09868',
  RAT: '#a8a2b8',
  CAT: '#9484e0',
  SAMURAI: '#e8485c',
  CHIMERA: '#e8a838',
  DREAM_EATER: '#b48cf0',
  LION_DOG: '#7cc8c0',
  MONKEY: '#c8a080',
  TREE_SPIRIT: '#78d060',
  DRAGON: '#40b8f0',
  SCROLL: '#f4e2b0',
  CATFISH: '#88a8e0',
  KIRIN: '#ffd458',
  FIREFLY: '#d8ff58',
  SPIDER: '#c060e8',
  PHOENIX: '#ff6a30',
  CENTIPEDE: '#f05878',
  WOLF: '#dfeaff',
  IMP: '#58a0ff',
  STORM_GOD: '#8878f8',
}
