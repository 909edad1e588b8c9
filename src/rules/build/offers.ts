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

/** The gems of one quality that a set of these kinds may be made from. Any set of them is a legal craft. */
type Stock = (kinds: readonly TowerKind[], quality: number) => Tower[]

const ofKind = (towers: readonly Tower[], kind: TowerKind): Tower[] => towers.filter((tower) => tower.kind === kind)

/** With both keeps taken, a loose stone can only join a result that holds one of them already. */
function withNoKeepLeft(kinds: readonly TowerKind[], gems: readonly Tower[]): Tower[] {
  const staying = gems.filter((tower) => !isCandidate(tower))
  const holder = staying.find((tower) => tower.combined)
  const enough = kinds.every((kind) => ofKind(staying, kind).length >= kinds.filter((other) => other === kind).length)
  if (!holder || enough) return staying

  const spare = gems.filter((tower) => tower !== holder)
  const partners = kinds.toSpliced(kinds.indexOf(holder.kind), 1).map((kind) => ofKind(spare, kind)[0])
  return gems.filter((tower) => tower === holder || partners.includes(tower))
}

function stockOf({ board }: Table): Stock {
  const gems = board.towers.filter((tower) => isGem(tower.kind) && !tower.foreign)
  const keepLeft = freeKeeps(board) > 0
  return (kinds, quality) => {
    const fitting = gems.filter((tower) => tower.quality === quality && kinds.includes(tower.kind))
    return keepLeft ? fitting : withNoKeepLeft(kinds, fitting)
  }
}

const placesFilled = ({ ingredients }: Offer): number => ingredients.filter(({ held }) => held.length > 0).length

function offersOf(result: CraftedKind, stock: Stock): RecipeOffer[] {
  return QUALITIES.map((quality) => {
    const usable = stock(RECIPES[result], quality)
    const ingredients = RECIPES[result].map((kind) => ({ kind, held: ofKind(usable, kind) }))
    return { result, quality, ingredients, complete: ingredients.every(({ held }) => held.length > 0) }
  })
}

/** Every recipe of the mode, each at the quality that is nearest to done; of equals, the higher. */
export function recipeOffers(run: Table): RecipeOffer[] {
  const stock = stockOf(run)
  return recipesOf(run).map((result) =>
    offersOf(result, stock).reduce((best, offer) =>
      placesFilled(offer) >= Math.max(placesFilled(best), 1) ? offer : best,
    ),
  )
}

function mergesOf(kind: TowerKind, stock: Stock): Offer[] {
  return QUALITIES.filter((quality) => quality < BEST_QUALITY).flatMap((quality) => {
    const place = { kind, held: stock([kind, kind], quality) }
    if (place.held.length < 2) return []
    return { result: kind, quality: quality + 1, ingredients: [place, place], complete: true }
  })
}

/** Everything that could be made now: recipes at any quality, then merges. */
export function readyOffers(run: Table): Offer[] {
  const stock = stockOf(run)
  const recipes = recipesOf(run).flatMap((result) => offersOf(result, stock).filter((offer) => offer.complete))
  return isCampaign(run) ? [...recipes, ...TOWER_KINDS.flatMap((kind) => mergesOf(kind, stock))] : recipes
}

export const isMerge = ({ result, ingredients }: Offer): boolean => required(ingredients[0]).kind === result

/** Ids of the towers that could go into a recipe or a merge now. */
export const craftableTowers = (run: Table): Set<number> =>
  new Set(readyOffers(run).flatMap((offer) => offer.ingredients.flatMap(({ held }) => held.map((tower) => tower.id))))
