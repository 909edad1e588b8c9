import { isSpent, oreAt } from '../../../rules/energy/ore'
import type { Marks } from '../contract'
import type { Glyph } from '../draw/glyphs'
import { PALETTE } from '../palette'

interface Badge {
  glyph: Glyph
  colour: string
}

const UNLINKED: Badge = { glyph: 'unlinked', colour: '#ffb4a6' }

/** The aimed miner may be placed, but would find no ore there. */
export function aimsOffOre({ ghost, preview }: Pick<Marks, 'ghost' | 'preview'>): boolean {
  if (ghost?.kind !== 'miner' || !preview) return false
  const ore = oreAt(preview.board.ore, ghost.at)
  return !ore || isSpent(ore)
}

/** The most pressing of a tower's parts in the round. Each has a shape of its own, so none rests on its colour. */
export function badgeOf(id: number, { ingredients, kept, goal, craftable }: Marks): Badge | undefined {
  const ingredient = ingredients.indexOf(id)
  if (ingredient >= 0) return { glyph: ingredient === 0 ? 'star' : 'plus', colour: PALETTE.ingredient }
  if (kept.includes(id)) return { glyph: 'tick', colour: PALETTE.selected }
  if (goal?.includes(id)) return { glyph: 'flag', colour: PALETTE.goal }
  return craftable.includes(id) ? { glyph: 'hammer', colour: PALETTE.allowed } : undefined
}

/** What a tower wears, from the bottom up. Nothing takes the place of a broken link. */
export const signsOf = (badge: Badge | undefined, dark: boolean): Badge[] => [badge ?? [], dark ? UNLINKED : []].flat()
