import { isSpent, oreAt } from '../../../rules/energy/ore'
import type { Marks } from '../contract'
import type { Glyph } from '../draw/glyphs'
import { PALETTE } from '../palette'

interface Badge {
  glyph: Glyph
  colour: string
}

export const UNLINKED: Badge = { glyph: 'unlinked', colour: '#ffb4a6' }

/** The aimed miner may be placed, but would find no ore there. */
export function aimsOffOre({ ghost, preview }: Pick<Marks, 'ghost' | 'preview'>): boolean {
  if (ghost?.kind !== 'miner' || !preview) return false
  const ore = oreAt(preview.board.ore, ghost.at)
  return !ore || isSpent(ore)
}

/** A tower's most pressing sign. Each state has a shape of its own, so none rests on its colour. */
export function badgeOf(id: number, { ingredients, kept, goal, craftable }: Marks, dark: boolean): Badge | undefined {
  const ingredient = ingredients.indexOf(id)
  if (ingredient >= 0) return { glyph: ingredient === 0 ? 'star' : 'plus', colour: PALETTE.ingredient }
  if (kept.includes(id)) return { glyph: dark ? 'unlinked' : 'tick', colour: PALETTE.selected }
  if (goal?.includes(id)) return { glyph: 'flag', colour: PALETTE.goal }
  if (craftable.includes(id)) return { glyph: 'hammer', colour: PALETTE.allowed }
  return dark ? UNLINKED : undefined
}
