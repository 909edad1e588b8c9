import type { Command } from 'commander'
import { fightScenario, stageScenario } from '../../rules/scenario'
import { toJson } from '../../save/json'
import { Failure } from '../failure'
import type { Host } from '../host'
import { readText } from '../readText'
import { overloadOf } from '../scenario/limits'
import { parseScenario } from '../scenario/parseScenario'

const EXAMPLE = `
A file, in which the three lists, "quality", "hp" and "to" are optional:
  {
    "seconds": 10,
    "ore": [{ "q": 0, "r": 0, "reserve": 50 }],
    "towers": [{ "kind": "MINER", "q": 0, "r": 0 }, { "kind": "TA", "q": 1, "r": 0, "quality": 1 }],
    "enemies": [{ "kind": "NORMAL", "q": 2, "r": 0, "hp": 100000, "to": { "q": 9, "r": 0 } }]
  }`

async function fightFile(file: string, host: Host): Promise<void> {
  const scenario = parseScenario(await readText(file))
  if ('fault' in scenario) throw new Failure(`${file}: ${scenario.fault}`)

  const battle = stageScenario(scenario)
  if ('stranded' in battle) {
    throw new Failure(`${file}: enemies[${battle.stranded}].to cannot be reached: towers are in the way`)
  }
  const overload = overloadOf(battle, scenario.seconds)
  if (overload) throw new Failure(`${file}: ${overload}`)
  host.print(toJson(fightScenario(battle, scenario.seconds)))
}

export function addScenario(program: Command, host: Host): void {
  program
    .command('scenario')
    .description('fight a small battle set up by hand, and print the result as JSON')
    .argument('<file>', 'the battle, as JSON')
    .addHelpText('after', EXAMPLE)
    .action((file: string) => fightFile(file, host))
}
