import type { Marks } from '../contract'
import type { Glyph } from '../draw/glyphs'
import { PALETTE } from '../palette'

interface Badge {
  glyph: Glyph
  colour: string
}

/** A tower's signs, the most pressing first. Each state has a shape of its own, so none rests on its colour. */
export function badgesOf(id: number, { ingredients, kept, goal, craftable }: Marks): Badge[] {
  const badges: Badge[] = []
  const ingredient = ingredients.indexOf(id)
  if (ingredient >= 0) badges.push({ glyph: ingredient === 0 ? 'star' : 'plus', colour: PALETTE.ingredient })
  if (kept.includes(id)) badges.push({ glyph: 'tick', colour: PALETTE.selected })
  if (goal?.includes(id)) badges.push({ glyph: 'flag', colour: PALETTE.goal })
  if (ingredient < 0 && craftable.includes(id)) badges.push({ glyph: 'hammer', colour: PALETTE.allowed })
  return badges
}
