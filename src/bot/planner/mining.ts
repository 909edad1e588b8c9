import { LINKS } from '../../content/energy'
import { FIRST_QUALITY } from '../../content/qualities'
import { DIRECTIONS, hexKey, stepFrom, type Hex } from '../../lib/hex'
import { sum } from '../../lib/maths'
import { required } from '../../lib/required'
import { isOldWall, towerAt } from '../../rules/build/towers'
import { purchaseRefusal } from '../../rules/campaign/purchases'
import { minedOre } from '../../rules/energy/ore'
import { landmarksOf } from '../../rules/map/landmarks'
import { isTile } from '../../rules/map/grid'
import { isCampaign } from '../../rules/mode'
import { best, ranked } from './best'
import type { Move } from './move'
import { isLegal, type Situation } from './situation'
import { KEY_STEPS, type Piece } from './wiring'

/** More ore is sought once the towers could burn this share of what they have. */
const COMFORTABLE_COVER = 1.2
/** A miner must add this share to the mined ore, or this share to the defence, for each one bought. */
const WORTH_A_MINER = { ore: 0.025, strength: 0.03 }
const LONGEST_LINE = 4

const minerAt = (at: Hex): Piece => ({ kind: 'MINER', at, quality: FIRST_QUALITY, stars: 0 })

/** A round's own miner goes on the central vein, the richest hex first. */
export function placeMiner({ run, skills }: Situation): Move | undefined {
  const byVein = (vein: string): number => (vein === 'centre' ? 1000 : 0)
  const hexes = ranked(run.board.ore, ({ vein, reserve }) => byVein(vein) + (skills.orePlanning ? reserve : 0))
  const ore = hexes.find(({ at }) => isLegal(run, { type: 'place', at }))
  return ore && { command: { type: 'place', at: ore.at }, reason: { why: 'mineOre', ore: ore.reserve } }
}

/** The next hex of the line of miners that would bring the most ore for its length, if ore is short. */
export function nextProspect({ run, skills, judge, standing, blueprint }: Situation): Hex | undefined {
  if (!skills.orePlanning || !isCampaign(run) || judge.appraise(standing).oreCover > COMFORTABLE_COVER) return undefined
  const { board } = run
  const closed = new Set([...standing.map(({ at }) => at), ...landmarksOf(board.map)].map(hexKey))
  const capacities = new Map(board.ore.map((hex) => [hexKey(hex.at), hex.capacity]))
  if (skills.mazing) for (const key of blueprint.lanes) closed.add(key)

  const lines = standing.filter(({ kind }) => kind === 'MINER').map(({ at }) => ({ at, first: at, length: 0 }))
  for (const { at, first, length } of lines) {
    if (length === LONGEST_LINE) break
    const from = hexKey(at)
    for (const [way, step] of KEY_STEPS.entries()) {
      for (let steps = 1; steps <= LINKS.minerReach; steps++) {
        if (closed.has(from + step * steps)) continue
        closed.add(from + step * steps)
        const next = stepFrom(at, required(DIRECTIONS[way]), steps)
        if (isTile(board.map, next)) lines.push({ at: next, first: length === 0 ? next : first, length: length + 1 })
      }
    }
  }
  const richest = best(
    lines.filter(({ length }) => length > 0),
    ({ at, length }) => (capacities.get(hexKey(at)) ?? 0) / length,
  )
  const mined = sum(minedOre(board).map((hex) => hex.capacity))
  return richest && richest.score > WORTH_A_MINER.ore * mined ? richest.item.first : undefined
}

/** Buys a miner for more ore, or as a relay that cuts the chain to a row of gems. */
export function buyMiner(situation: Situation): Move | undefined {
  const { run, skills, judge, standing } = situation
  if (!skills.orePlanning || purchaseRefusal(run, 'miner')) return undefined
  const prospect = nextProspect(situation)
  if (prospect && isOldWall(towerAt(run.board, prospect))) {
    return { command: { type: 'buyMiner', at: prospect }, reason: { why: 'moreOre' } }
  }

  const now = judge.strength(standing)
  const taken = new Set(standing.map(({ at }) => hexKey(at)))
  const beside = run.board.towers.filter(
    (wall) => isOldWall(wall) && DIRECTIONS.some((way) => taken.has(hexKey(stepFrom(wall.at, way)))),
  )
  const relay = best(beside, ({ at }) => judge.strength([...standing, minerAt(at)]) / now - 1)
  if (!relay || relay.score < WORTH_A_MINER.strength) return undefined
  return { command: { type: 'buyMiner', at: relay.item.at }, reason: { why: 'shortenChain', gain: relay.score } }
}
