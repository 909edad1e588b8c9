import { MEADOW } from '../content/meadow'
import { ROUND } from '../content/round'
import { hashData } from '../lib/hash'
import { hexDistance, hexKey, sameHex, type Hex } from '../lib/hex'
import { sum } from '../lib/maths'
import { freeKeeps, withChosen } from '../rules/build/keep'
import { groundRefusal } from '../rules/build/ground'
import { towerAt } from '../rules/build/towers'
import { settled } from '../rules/energy/links'
import { landmarksOf } from '../rules/map/landmarks'
import { findRoute } from '../rules/map/route'
import { isUnderground } from '../rules/map/terrain'
import { modeOf } from '../rules/mode'
import type { Board, GameMap, Run } from '../rules/run'
import { LIMITS } from './limits'

// Each check gives the path of the first value that the rules could not have produced, or nothing.
type Fault = string | undefined

function firstWrong<T>(path: string, items: readonly T[], isWrong: (item: T, index: number) => boolean): Fault {
  const index = items.findIndex(isWrong)
  return index < 0 ? undefined : `${path}[${index}]`
}

/** The first item that is off the map, or on a tile that an earlier one has taken. */
function firstMisplaced(path: string, places: readonly Hex[], tiles: readonly Hex[]): Fault {
  const free = new Set(tiles.map(hexKey))
  return firstWrong(path, places, (place) => !free.delete(hexKey(place)))
}

const placesOf = (items: readonly { at: Hex }[]): Hex[] => items.map((item) => item.at)

function terrainFault({ settings, board: { map, keeper } }: Run): Fault {
  const { terrain } = map
  // Not `isTile`, which builds and caches a grid from the very stairs that are in doubt.
  const tiles = new Set(map.tiles.map(hexKey))
  const isOff = (at: Hex): boolean => !tiles.has(hexKey(at))
  if (keeper && isOff(keeper)) return 'board.keeper'
  if (Boolean(settings.world) !== Boolean(terrain)) return 'settings.world'
  if (!terrain) return undefined
  if (isOff(terrain.treasure)) return 'board.map.terrain.treasure'
  return (
    firstWrong('board.map.terrain.tunnels', terrain.tunnels, ({ lanes }) => lanes.flat().some(isOff)) ??
    firstWrong(
      'board.map.terrain.stairs',
      terrain.stairs,
      ({ low, high }) => isOff(low) || isOff(high) || high.z !== low.z + 1 || hexDistance(low, high) !== 1,
    )
  )
}

function mapFault(map: GameMap): Fault {
  if (map.checkpoints.length !== MEADOW.checkpoints.length) return 'board.map.checkpoints'
  if (firstMisplaced('landmarks', landmarksOf(map), map.tiles)) return 'board.map'
  if ('cutLeg' in findRoute({ map, towers: [] })) return 'board.map.tiles'
  return firstMisplaced('board.map.tiles', map.tiles, map.tiles)
}

function oreFault({ ore, map }: Board): Fault {
  if (sum(ore.map((hex) => hex.capacity)) > LIMITS.totalOre) return 'board.ore'
  return (
    firstWrong('board.ore', ore, (hex) => hex.reserve > hex.capacity) ??
    firstMisplaced('board.ore', placesOf(ore), map.tiles)
  )
}

function towersFault(board: Board): Fault {
  const { towers, nextTowerId, map } = board
  return (
    firstWrong('board.towers', towers, ({ id }, index) => id >= (towers[index + 1]?.id ?? nextTowerId)) ??
    firstWrong('board.towers', placesOf(towers), isUnderground) ??
    firstMisplaced('board.towers', placesOf(towers), map.tiles) ??
    ('cutLeg' in findRoute(board) || freeKeeps(board) < 0 ? 'board.towers' : undefined)
  )
}

/** Settling changes nothing on a sound board, which covers loops, gaps and links to missing towers at once. */
function linksFault(board: Board): Fault {
  const { links, dragged } = settled(board)
  if (dragged.length !== board.dragged.length || dragged.some(([low, high]) => low >= high)) return 'board.dragged'
  return hashData(links) === hashData(board.links) ? undefined : 'board.links'
}

function poursFault(run: Run): Fault {
  const { board } = run
  const { pours } = board
  if (!pours) return undefined
  if (pours.length === 0 || !modeOf(run).campaign) return 'board.pours'
  return firstWrong('board.pours', pours, ({ at, element }, index) => {
    const first = pours.findIndex((other) => other.element === element && sameHex(other.at, at))
    return first !== index || Boolean(groundRefusal(board, at) ?? towerAt(board, at))
  })
}

function phaseFault(run: Run): Fault {
  const { name, stonesPlaced, chosen } = run.phase
  if (run.phase.wave > modeOf(run).lastWave) return 'phase.wave'
  if (name === 'build' && stonesPlaced === ROUND.stones) return 'phase.stonesPlaced'
  const keepable = name === 'select' ? withChosen(run, [...new Set(chosen)]).phase.chosen : []
  return keepable.length === chosen.length ? undefined : 'phase.chosen'
}

function playerFault({ player, phase, settings }: Run): Fault {
  if ((player.health === 0) !== (phase.name === 'lost')) return 'player.health'
  if (player.totals.wavesCleared > phase.wave - (phase.name === 'won' ? 0 : 1)) return 'player.totals.wavesCleared'
  return player.invulnerable && settings.mode !== 'practice' ? 'player.invulnerable' : undefined
}

/** For a run of the right shape: where it breaks what the rules take for granted. */
export const runFault = (run: Run): Fault =>
  terrainFault(run) ??
  mapFault(run.board.map) ??
  oreFault(run.board) ??
  towersFault(run.board) ??
  linksFault(run.board) ??
  poursFault(run) ??
  phaseFault(run) ??
  playerFault(run)
