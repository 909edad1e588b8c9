import type { Hex } from '../../../lib/hex'
import type { Command } from '../../../rules/commands'

/** The hexes that a command acts on, the chief one first. */
export const hintedHexes = (command: Command): Hex[] =>
  'at' in command ? [command.at, ...('others' in command ? command.others : [])] : []
