import { DIFFICULTIES, MODES } from '../../../content/modes'
import { WORLDS } from '../../../content/worlds'
import { inWorld } from '../../../rules/map/terrain'
import type { RunSettings } from '../../../rules/run'
import { MAX_SEED_LENGTH } from '../../../save/limits'
import { PATHS } from '../../app/navigation'
import { dayOf } from './daily'

export type LinkProblem = 'mode' | 'difficulty' | 'seed' | 'longSeed' | 'day'

/** What a link asks for, less whatever was wrong with it. */
export interface SeedLink {
  settings: Partial<RunSettings>
  problems: LinkProblem[]
}

/** Escapes punctuation too, which a messenger would take for the end of the sentence around the link. */
const escaped = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => {
    const character = String.fromCharCode(byte)
    return /[a-z\d-]/i.test(character) ? character : `%${byte.toString(16).padStart(2, '0').toUpperCase()}`
  }).join('')

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return ''
  }
}

export const seedPath = ({ mode, difficulty, seed, world }: RunSettings): string =>
  [PATHS.seedLink, world, mode, difficulty, escaped(seed)].filter((part) => part !== undefined).join('/')

export const seedUrl = (settings: RunSettings): string => new URL(`#${seedPath(settings)}`, location.href).href

function seedProblem(seed: string, isDaily: boolean): LinkProblem | undefined {
  if (seed === '') return 'seed'
  if (seed.length > MAX_SEED_LENGTH) return 'longSeed'
  // Nobody gets to try tomorrow's Daily today.
  return isDaily && (dayOf(seed)?.getTime() ?? Infinity) > Date.now() ? 'day' : undefined
}

/** Reads `#/play/<world>/<mode>/<difficulty>/<seed>`, still escaped. Without a world it is on Meadow. */
export function parseSeedLink(hash: string): SeedLink {
  const parts = hash
    .replace(/^#?\/?/, '')
    .split('/')
    .slice(1)
  const world = WORLDS.find((known) => known === parts[0])
  const [modeText, difficultyText, ...rest] = parts.slice(world ? 1 : 0)
  const mode = MODES.find((known) => known === modeText)
  const difficulty = DIFFICULTIES.find((known) => known === difficultyText)
  const seed = unescaped(rest.join('/'))
  const wrongSeed = seedProblem(seed, mode === 'daily')

  const problems: LinkProblem[] = []
  if (!mode) problems.push('mode')
  if (!difficulty && mode === 'campaign') problems.push('difficulty')
  if (wrongSeed) problems.push(wrongSeed)
  return { settings: { mode, difficulty, seed: wrongSeed ? undefined : seed, ...inWorld(world ?? 'meadow') }, problems }
}
