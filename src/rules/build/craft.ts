import { RECIPES } from '../../content/recipes'
import { CRAFTED_KINDS, type CraftedKind } from '../../content/towers'
import type { CommandOf, Outcome } from '../commands'
import { settled } from '../energy/links'
import type { Run, Tower } from '../run'
import { freeKeeps, withChosen } from './keep'
import { asWall, towerAt } from './towers'

function resultOf(ingredients: readonly Tower[]): CraftedKind | undefined {
  return CRAFTED_KINDS.find(
    (result) =>
      RECIPES[result].length === ingredients.length &&
      RECIPES[result].every((kind) => ingredients.some((tower) => tower.kind === kind)),
  )
}

export function craft(run: Run, { at, others }: CommandOf<'craft'>): Outcome {
  const ingredients = [at, ...others].flatMap((place) => towerAt(run.board, place) ?? [])
  if (ingredients.length <= others.length) return { refusal: { code: 'noTower' } }
  const kind = resultOf(ingredients)
  if (!kind) return { refusal: { code: 'noRecipe' } }
  const fresh = ingredients.some((tower) => tower.fresh)
  if (fresh && freeKeeps(run.board) === 0) return { refusal: { code: 'noKeepLeft' } }

  const towers = run.board.towers.map((tower) => {
    if (tower === ingredients[0]) return { ...tower, kind, fresh }
    return ingredients.includes(tower) ? asWall(tower) : tower
  })
  const { totals } = run.player
  const player = { ...run.player, totals: { ...totals, crafted: [...totals.crafted, kind] } }
  return {
    run: withChosen({ ...run, player, board: settled({ ...run.board, towers }) }, run.phase.chosen),
    events: [{ type: 'crafted', at, kind }, ...others.map((place) => ({ type: 'walled', at: place }) as const)],
  }
}
