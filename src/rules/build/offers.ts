import { BEST_QUALITY, QUALITIES } from '../../content/qualities'
import { CLASSIC_RECIPES, RECIPES } from '../../content/recipes'
import { CRAFTED_KINDS, isGem, TOWER_KINDS, type CraftedKind, type TowerKind } from '../../content/towers'
import { required } from '../../lib/required'
import { isCampaign } from '../mode'
import type { Run, Tower } from '../run'
import { freeKeeps, isCandidate } from './keep'

type Table = Pick<Run, 'settings' | 'board'>

/** How far the board is towards one recipe at one quality, or towards one merge. */
export interface Offer {
  result: TowerKind
  /** Of the result. */
  quality: number
  /** Each place in the set, with the towers that could fill it, oldest first. A merge lists the same towers twice. */
  ingredients: { kind: TowerKind; held: Tower[] }[]
  complete: boolean
}

export interface RecipeOffer extends Offer {
  result: CraftedKind
}

export const recipesOf = (run: Pick<Run, 'settings'>): readonly CraftedKind[] =>
  isCampaign(run) ? CRAFTED_KINDS : CLASSIC_RECIPES

/** With both keeps taken, this round's loose stones no longer count. */
const usableTowers = ({ board }: Table): Tower[] =>
  board.towers.filter((tower) => isGem(tower.kind) && (!isCandidate(tower) || freeKeeps(board) > 0))

const placesFilled = ({ ingredients }: Offer): number => ingredients.filter(({ held }) => held.length > 0).length

function offersOf(result: CraftedKind, usable: readonly Tower[]): RecipeOffer[] {
  return QUALITIES.map((quality) => {
    const alike = usable.filter((tower) => tower.quality === quality)
    const ingredients = RECIPES[result].map((kind) => ({ kind, held: alike.filter((tower) => tower.kind === kind) }))
    return { result, quality, ingredients, complete: ingredients.every(({ held }) => held.length > 0) }
  })
}

/** Every recipe of the mode, each at the quality that is nearest to done; of equals, the higher. */
export function recipeOffers(run: Table): RecipeOffer[] {
  const usable = usableTowers(run)
  return recipesOf(run).map((result) =>
    offersOf(result, usable).reduce((best, offer) =>
      placesFilled(offer) >= Math.max(placesFilled(best), 1) ? offer : best,
    ),
  )
}

function mergeOffers(usable: readonly Tower[]): Offer[] {
  return TOWER_KINDS.flatMap((kind) =>
    QUALITIES.filter((quality) => quality < BEST_QUALITY).flatMap((quality) => {
      const held = usable.filter((tower) => tower.kind === kind && tower.quality === quality)
      return held.length < 2
        ? []
        : [
            {
              result: kind,
              quality: quality + 1,
              ingredients: [
                { kind, held },
                { kind, held },
              ],
              complete: true,
            },
          ]
    }),
  )
}

/** Everything that could be made now: recipes at any quality, then merges. */
export function readyOffers(run: Table): Offer[] {
  const usable = usableTowers(run)
  const recipes = recipesOf(run).flatMap((result) => offersOf(result, usable).filter((offer) => offer.complete))
  return isCampaign(run) ? [...recipes, ...mergeOffers(usable)] : recipes
}

export const isMerge = ({ result, ingredients }: Offer): boolean => required(ingredients[0]).kind === result

/** Ids of the towers that could go into a recipe or a merge now. */
export const craftableTowers = (run: Table): Set<number> =>
  new Set(readyOffers(run).flatMap((offer) => offer.ingredients.flatMap(({ held }) => held.map((tower) => tower.id))))
