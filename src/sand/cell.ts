// A cell is one 32-bit word: its element's id, then its shade and three flags, then two bytes of state. Air is all zeros.

export const EMPTY = 0
/** The ring of cells around the world, which spares every neighbour a check of bounds. */
export const EDGE = 255

export const ID = 0xff
export const SHADES = 32
export const SHADE_SHIFT = 8
/** It has moved to where this tick's sweep has yet to come, and must not move twice. */
export const AHEAD = 1 << 13
export const HEADS_RIGHT = 1 << 14
export const ALIGHT = 1 << 15

/** A mortal's time left, a liquid's sideways steps since it last fell, or the id that a Clone copies. */
export const LIFE_SHIFT = 16
export const LIFE = 0xff << LIFE_SHIFT
/** Ticks of falling, a spark's bearing, or electricity's steps of voltage; a Clone keeps its original's. */
export const POWER_SHIFT = 24
export const POWER = 0xff << POWER_SHIFT

export const lifeOf = (cell: number): number => (cell >> LIFE_SHIFT) & 0xff
export const powerOf = (cell: number): number => cell >>> POWER_SHIFT
export const withLife = (cell: number, life: number): number => (cell & ~LIFE) | (life << LIFE_SHIFT)
export const withPower = (cell: number, power: number): number => (cell & ~POWER) | (power << POWER_SHIFT)
