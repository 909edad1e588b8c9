import { InvalidArgumentError, Option } from 'commander'
import { WORLDS } from '../content/worlds'

/** An id in any letter case. The first choice is the default. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description)
    .choices(choices)
    .default(choices[0])
    .argParser((text) => {
      const choice = text.toLowerCase()
      if (!choices.includes(choice)) throw new InvalidArgumentError(`Available: ${choices.join(', ')}.`)
      return choice
    })
}

export const wholeNumberFrom =
  (min: number, max: number) =>
  (text: string): number => {
    const value = Number(text)
    if (/^\d+$/.test(text) && value >= min && value <= max) return value
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }

export const seedOption = (): Option => new Option('--seed <text>', 'any text').makeOptionMandatory()

export const worldOption = (): Option => choiceOption('--world <id>', 'the kind of island', WORLDS)

export const jsonOption = (): Option => new Option('--json', 'print JSON instead of text')
