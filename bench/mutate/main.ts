import { mkdirSync, writeFileSync } from 'node:fs'
import { Option, program } from 'commander'
import { causeOf, traceOf } from '../../src/server/log'
import { count } from '../balance/count'
import { ACCEPTED } from './Format'
import { FORMATS, type FormatName } from './allFormats'
import { trial, type Trial } from './trial'

const FOLDER = 'test-results/mutants'

const { seed, mutants, formats } = program
  .name('npm run mutate --')
  .description('Feeds the game mutated input of every format. Exits 1 if one is neither refused nor safe to use.')
  .option('--seed <text>', 'the same seed gives the same mutants', 'mutate')
  .option('--mutants <number>', 'of each format', count, 3000)
  .addOption(new Option('--formats <names...>').choices(Object.keys(FORMATS)).default(Object.keys(FORMATS)))
  .parse()
  .opts<{ seed: string; mutants: number; formats: FormatName[] }>()

/** Shows the first fault of each kind, and keeps its mutant. */
function showFaults(name: string, faults: Trial['faults']): void {
  const kinds = new Set<string>()
  for (const { index, input, error } of faults) {
    const kind = causeOf(error).replace(/\d+/g, '').slice(0, 100)
    if (kinds.has(kind)) continue
    kinds.add(kind)
    const file = `${FOLDER}/${name}-${index}`
    mkdirSync(FOLDER, { recursive: true })
    writeFileSync(file, typeof input === 'string' || Buffer.isBuffer(input) ? input : JSON.stringify(input ?? null))
    console.log(`  ${file}:`, traceOf(error))
  }
}

for (const name of formats) {
  const { fates, faults } = await trial(await FORMATS[name](), seed, mutants)
  const { [ACCEPTED]: accepted = 0, ...refused } = fates
  const causes = Object.entries(refused).map(([cause, times]) => `${cause} ${times}`)
  console.log(`${name}: ${faults.length} faults, ${Math.round((100 * accepted) / mutants)}% of ${mutants} accepted`)
  if (causes.length > 0) console.log(`  Refused: ${causes.join(', ')}`)
  showFaults(name, faults)
  if (faults.length > 0) process.exitCode = 1
}
