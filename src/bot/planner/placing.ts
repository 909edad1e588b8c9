import { ROUND } from '../../content/round'
import { isGem, TOWERS } from '../../content/towers'
import { distinctHexes, hexDistance, hexKey, neighboursOf, type Hex } from '../../lib/hex'
import { isCandidate } from '../../rules/build/keep'
import { luckOf, nextStoneIsMiner } from '../../rules/build/stones'
import { isOldWall, towerAt } from '../../rules/build/towers'
import { purchaseRefusal } from '../../rules/campaign/purchases'
import { oreAt } from '../../rules/energy/ore'
import { suppliesOf } from '../../rules/energy/supply'
import { rangeAt } from '../../rules/map/terrain'
import { preview } from '../../rules/preview'
import type { Board } from '../../rules/run'
import { best, ranked } from './best'
import { nextProspect, placeMiner } from './mining'
import type { Move } from './move'
import { isLegal, type Situation } from './situation'
import type { Piece } from './wiring'

/** While the maze is unfinished, this many of a round's stones go into it. */
const MAZE_STONES = 2
/** A tower is cleared away when the defence would be this much better without it. */
const WORTH_REMOVING = 0.003

/** Until something can kill, that comes before the maze and before room for miners. */
const isArmed = ({ towers }: Board): boolean =>
  towers.some(({ kind }) => TOWERS[kind].attack !== undefined && TOWERS[kind].attack.effect?.type !== 'slow')

/** A hex beside the network where a stone, if it is kept, does most. */
function placeGem({ run, skills, judge, blueprint, standing }: Situation): Move | undefined {
  const { board } = run
  const powered = suppliesOf(board)
  const around = standing.filter(({ id }) => powered.has(id)).flatMap(({ at }) => neighboursOf(at))
  const armed = isArmed(board)
  const sites = distinctHexes(around).filter((at) => {
    const tower = towerAt(board, at)
    const savedForMiner = armed && oreAt(board.ore, at)?.vein === 'centre'
    return (!tower || isOldWall(tower)) && !savedForMiner && !(skills.mazing && blueprint.lanes.has(hexKey(at)))
  })
  const typical = (at: Hex): Piece => ({ kind: 'TO', at, quality: luckOf(run.player).odds.length, stars: 0 })
  const at = ranked(sites, (site) => judge.strength([...standing, typical(site)])).find((site) =>
    isLegal(run, { type: 'place', at: site }),
  )
  return (
    at && {
      command: { type: 'place', at },
      reason: { why: 'coverRoute', steps: judge.stepsInRange(at, { range: rangeAt(TOWERS.TO.range, at) }) },
    }
  )
}

function placeWall({ run, skills, blueprint }: Situation): Move | undefined {
  if (!skills.mazing) return undefined
  const taken = new Set(run.board.towers.map(({ at }) => hexKey(at)))
  for (const at of blueprint.stones.filter((stone) => !taken.has(hexKey(stone)))) {
    const outlook = preview(run, { type: 'place', at })
    if ('refusal' in outlook) continue
    return { command: { type: 'place', at }, reason: { why: 'buildMaze', routeChange: outlook.routeChange } }
  }
  return undefined
}

/** A miner can be bought only on a wall, so the wall comes a round earlier. */
function placeProspect(situation: Situation): Move | undefined {
  const { run } = situation
  const at = purchaseRefusal(run, 'miner') ? undefined : nextProspect(situation)
  if (!at || towerAt(run.board, at) || !isLegal(run, { type: 'place', at })) return undefined
  return { command: { type: 'place', at }, reason: { why: 'prospect' } }
}

/** Anywhere is better than nowhere: a stone may still be an ingredient. */
function placeSpare({ run, blueprint }: Situation): Move | undefined {
  const walls = run.board.towers.filter(isOldWall)
  const at = best(walls, (wall) => -hexDistance(wall.at, blueprint.hub))?.item.at
  return at && { command: { type: 'place', at }, reason: { why: 'buildMaze', routeChange: 0 } }
}

/** An outgrown gem can burn more ore than its damage is worth. The hole that it leaves takes a new stone. */
export function clearWaste({ run, skills, judge, standing }: Situation): Move | undefined {
  if (!skills.orePlanning || run.phase.stonesPlaced !== 1 || run.board.towers.filter(isCandidate).length !== 1)
    return undefined
  const { strength, oreCover } = judge.appraise(standing)
  if (oreCover > 1) return undefined
  const old = standing.filter((tower) => isGem(tower.kind) && !tower.fresh && !tower.foreign)
  const worst = best(old, (tower) => judge.strength(standing.filter((other) => other !== tower)) / strength - 1)
  return worst && worst.score > WORTH_REMOVING
    ? { command: { type: 'remove', at: worst.item.at }, reason: { why: 'wastesOre' } }
    : undefined
}

export function placeStone(situation: Situation): Move {
  const { phase, board } = situation.run
  const forMaze = isArmed(board) && phase.stonesPlaced >= ROUND.stones - MAZE_STONES
  const ways = nextStoneIsMiner(phase)
    ? [placeMiner, placeGem, placeWall]
    : forMaze
      ? [placeProspect, placeWall, placeGem, placeSpare]
      : [placeGem, placeWall, placeSpare]
  for (const way of ways) {
    const move = way(situation)
    if (move) return move
  }
  return { command: { type: 'endBuild' }, reason: { why: 'noRoom' } }
}
