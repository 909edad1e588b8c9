import { pick, shuffled, type Random } from '../lib/random'
import { isCandidate, isKept, keepsOwed } from '../rules/build/keep'
import { readyOffers } from '../rules/build/offers'
import { sitesByPreference } from '../rules/build/sites'
import type { Command } from '../rules/commands'
import { settled } from '../rules/energy/links'
import { suppliesOf } from '../rules/energy/supply'
import { refusalOf } from '../rules/preview'
import type { Run, Tower } from '../rules/run'
import type { Bot } from './bot'

function placeStone(run: Run, random: Random): Command | undefined {
  for (const sites of sitesByPreference(run)) {
    const at = shuffled(random, sites).find((at) => !refusalOf(run, { type: 'place', at }))
    if (at) return { type: 'place', at }
  }
  return undefined
}

/** Those of the towers that would have power if the others, and this round's unmarked stones, became walls. */
function poweredAlone(run: Run, towers: readonly Tower[]): Tower[] {
  const staying = run.board.towers.filter(
    (tower) => !towers.includes(tower) && (!isCandidate(tower) || isKept(run, tower)),
  )
  return towers.filter((tower) => suppliesOf(settled({ ...run.board, towers: [...staying, tower] })).has(tower.id))
}

function pickPowered(run: Run, towers: readonly Tower[], random: Random): Tower {
  const powered = poweredAlone(run, towers)
  return pick(random, powered.length > 0 ? powered : towers)
}

function craftTower(run: Run, random: Random): Command | undefined {
  const offers = readyOffers(run)
  if (offers.length === 0) return undefined
  const ingredients = pick(random, offers).ingredients.reduce<Tower[]>(
    (set, { held }) => [
      ...set,
      pick(
        random,
        held.filter((tower) => !set.includes(tower)),
      ),
    ],
    [],
  )
  const result = pickPowered(run, ingredients, random)
  return { type: 'craft', at: result.at, others: ingredients.filter((tower) => tower !== result).map(({ at }) => at) }
}

function keepStone(run: Run, random: Random): Command | undefined {
  if (keepsOwed(run) <= 0) return undefined
  const unmarked = run.board.towers.filter((tower) => isCandidate(tower) && !isKept(run, tower))
  return { type: 'toggleKeep', at: pickPowered(run, unmarked, random).at }
}

/** Makes random legal moves that join the network where they can. A recipe is one more such move, not a goal. */
export const randomBot: Bot = (run, random) => {
  if (run.phase.name === 'build') return placeStone(run, random) ?? { type: 'endBuild' }
  const onward = keepStone(run, random) ?? { type: 'startWave' }
  return pick(random, [onward, craftTower(run, random) ?? onward])
}
