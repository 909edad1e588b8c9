import { createContext, Script } from 'node:vm'
import { seededDraws } from '../../src/lib/random'
import type { Format } from './Format'

const HANG_MS = 20_000

export interface Trial {
  /** How many were accepted, and how many refused for each cause. */
  fates: Record<string, number>
  faults: { index: number; input: unknown; error: unknown }[]
}

type Work<Result> = () => Result | Promise<Result>

const script = new Script('work()')
const context = createContext()

/** A timer ends a wait, but only `vm` can end a loop. */
async function unlessHung<Result>(work: Work<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<never>((_, reject) => (timer = setTimeout(reject, HANG_MS, new Error('It hangs'))))
  try {
    return await Promise.race([
      script.runInContext(Object.assign(context, { work }), { timeout: HANG_MS, displayErrors: false }) as Result,
      late,
    ])
  } finally {
    clearTimeout(timer)
  }
}

/** Each mutant follows from the seed and its own index alone. */
export async function trial(format: Format<unknown>, seed: string, count: number): Promise<Trial> {
  const { fates, faults }: Trial = { fates: {}, faults: [] }
  for (let index = 0; index < count; index++) {
    const random = seededDraws(seed)(index)
    let input: unknown
    try {
      const fate = await unlessHung(() => format.take((input = format.mutant(random)), random))
      fates[fate] = (fates[fate] ?? 0) + 1
    } catch (error) {
      faults.push({ index, input, error })
    }
  }
  await format.close?.()
  return { fates, faults }
}
