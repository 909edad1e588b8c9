import { MVP } from '../../content/economy'
import { BEST_QUALITY } from '../../content/qualities'
import { RECIPES } from '../../content/recipes'
import { isGem, type CraftedKind } from '../../content/towers'
import { sum } from '../../lib/maths'
import type { CommandOf, Outcome, Refused, RunEvent } from '../commands'
import { settled } from '../energy/links'
import { isCampaign } from '../mode'
import type { Run, RunTotals, Tower } from '../run'
import { freeKeeps, withChosen } from './keep'
import { recipesOf } from './offers'
import { asWall, towerAt, withChanged } from './towers'

type Made = Extract<RunEvent, { type: 'crafted' | 'merged' }>

function recipeFor(run: Run, ingredients: readonly Tower[]): CraftedKind | undefined {
  return recipesOf(run).find(
    (result) =>
      RECIPES[result].length === ingredients.length &&
      RECIPES[result].every((kind) => ingredients.some((tower) => tower.kind === kind)),
  )
}

/** A recipe keeps the quality of its three; two gems alike merge into one a quality higher. */
function whatComesOf(run: Run, host: Tower, others: readonly Tower[]): Made | Refused {
  const { at, quality } = host
  const [twin] = others
  const isPair = isCampaign(run) && others.length === 1 && twin !== host && twin?.kind === host.kind && isGem(host.kind)
  const kind = recipeFor(run, [host, ...others])
  if (!kind && !isPair) return { refusal: { code: 'noRecipe' } }
  if (others.some((tower) => tower.quality !== quality)) return { refusal: { code: 'mixedQualities' } }
  if (kind) return { type: 'crafted', at, kind, quality }
  return quality === BEST_QUALITY
    ? { refusal: { code: 'bestQuality' } }
    : { type: 'merged', at, kind: host.kind, quality: quality + 1 }
}

const counted = (totals: RunTotals, made: Made): RunTotals =>
  made.type === 'crafted'
    ? { ...totals, crafted: [...totals.crafted, made.kind] }
    : { ...totals, merges: totals.merges + 1 }

export function craft(run: Run, command: CommandOf<'craft'>): Outcome {
  const host = towerAt(run.board, command.at)
  const others = command.others.flatMap((place) => towerAt(run.board, place) ?? [])
  if (!host || others.length < command.others.length) return { refusal: { code: 'noTower' } }
  const made = whatComesOf(run, host, others)
  if ('refusal' in made) return made

  const ingredients = [host, ...others]
  const fresh = ingredients.some((tower) => tower.fresh)
  const stars = Math.min(sum(ingredients.map((tower) => tower.stars)), MVP.most)
  const result = { ...host, kind: made.kind, quality: made.quality, fresh, combined: fresh, stars }
  const board = settled(withChanged(run.board, [result, ...others.map(asWall)]))
  if (freeKeeps(board) < 0) return { refusal: { code: 'noKeepLeft' } }

  const player = { ...run.player, totals: counted(run.player.totals, made) }
  return {
    run: withChosen({ ...run, player, board }, run.phase.chosen),
    events: [made, ...others.map(({ at }) => ({ type: 'walled', at }) as const)],
  }
}
