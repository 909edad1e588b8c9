import { RECIPES } from '../../content/recipes'
import { CRAFTED_KINDS, type CraftedKind, type TowerKind } from '../../content/towers'
import type { Board, Tower } from '../run'
import { freeKeeps } from './keep'

/** How far the board is towards one recipe. */
export interface RecipeOffer {
  result: CraftedKind
  /** Each kind that it takes, with the towers that could serve, oldest first. */
  ingredients: { kind: TowerKind; held: Tower[] }[]
  complete: boolean
}

/** Every recipe against the board as it stands. With both keeps taken, this round's stones no longer count. */
export function recipeOffers(board: Board): RecipeOffer[] {
  const usable = freeKeeps(board) > 0 ? board.towers : board.towers.filter((tower) => !tower.fresh)
  return CRAFTED_KINDS.map((result) => {
    const ingredients = RECIPES[result].map((kind) => ({ kind, held: usable.filter((tower) => tower.kind === kind) }))
    return { result, ingredients, complete: ingredients.every(({ held }) => held.length > 0) }
  })
}

/** Ids of the towers that could go into a recipe now. */
export function craftableTowers(board: Board): Set<number> {
  const complete = recipeOffers(board).filter((offer) => offer.complete)
  return new Set(complete.flatMap((offer) => offer.ingredients.flatMap(({ held }) => held.map((tower) => tower.id))))
}
