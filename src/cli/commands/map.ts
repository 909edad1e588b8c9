import type { Command } from 'commander'
import { seededDraws } from '../../lib/random'
import { routeOf } from '../../rules/map/route'
import { newRun } from '../../rules/newRun'
import type { Board } from '../../rules/run'
import { toJson } from '../../save/json'
import { drawMap } from '../drawMap'
import type { Host } from '../host'
import { jsonOption, seedOption, worldOption } from '../options'

function mapJson(board: Board): string {
  const ore = board.ore.map(({ at, reserve, vein }) => ({ ...at, reserve, vein }))
  return toJson({ ...board.map, route: routeOf(board).hexes, ore, tunnels: [] })
}

export function addMap(program: Command, host: Host): void {
  program
    .command('map')
    .description("draw a seed's map as text, or print it as JSON")
    .addOption(seedOption())
    .addOption(worldOption())
    .addOption(jsonOption())
    .action(({ seed, json }: { seed: string; json?: true }) => {
      const { board } = newRun({ mode: 'classic', seed, difficulty: 'normal' }, seededDraws(seed))
      host.print(json ? mapJson(board) : drawMap(board))
    })
}
