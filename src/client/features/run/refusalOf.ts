import type { Command, Refusal } from '../../../rules/commands'
import { preview } from '../../../rules/preview'
import type { Run } from '../../../rules/run'

/** Asks the rules why a command would be refused, so that no control has to know them. */
export function refusalOf(run: Run, command: Command): Refusal | undefined {
  const outlook = preview(run, command)
  return 'refusal' in outlook ? outlook.refusal : undefined
}
