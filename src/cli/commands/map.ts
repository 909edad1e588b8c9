import type { Command } from 'commander'
import type { World } from '../../content/worlds'
import { sameHex } from '../../lib/hex'
import { seededDraws } from '../../lib/random'
import { routeOf } from '../../rules/map/route'
import { inWorld } from '../../rules/map/terrain'
import { newRun } from '../../rules/newRun'
import type { Board } from '../../rules/run'
import { toJson } from '../../save/json'
import { drawMap } from '../drawMap'
import type { Host } from '../host'
import { jsonOption, seedOption, worldOption } from '../options'

function mapJson(board: Board): string {
  const ore = board.ore.map(({ at, reserve, vein }) => ({ ...at, reserve, vein }))
  const { terrain, ...map } = board.map
  const tunnels = (terrain?.tunnels ?? []).map(({ lanes }) => ({
    length: lanes[0].length,
    cells: lanes.flat(),
    treasure: lanes.flat().find((at) => terrain && sameHex(at, terrain.treasure)),
  }))
  return toJson({ ...map, route: routeOf(board).hexes, ore, ...terrain, tunnels })
}

export function addMap(program: Command, host: Host): void {
  program
    .command('map')
    .description("draw a seed's map as text, or print it as JSON")
    .addOption(seedOption())
    .addOption(worldOption())
    .addOption(jsonOption())
    .action(({ seed, world, json }: { seed: string; world: World; json?: true }) => {
      const { board } = newRun({ mode: 'classic', seed, difficulty: 'normal', ...inWorld(world) }, seededDraws(seed))
      host.print(json ? mapJson(board) : drawMap(board))
    })
}
