import type { ExampleId } from '../../../../sand/examples/examples'
import type { SandProblem } from '../../../../save/sand/problem'
import { MAX_NAME_LENGTH } from '../../saves/keys'
import type { SandLink } from '../engine/link'

const names = new WeakMap<SandLink, string>()

/** The name that the scene was last opened or saved under; empty if it has none. */
export const nameOf = (sand: SandLink): string => names.get(sand) ?? ''

/** Control characters, and half of a character that the limit cut through. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu

export function rename(sand: SandLink, name: string): void {
  names.set(sand, name.slice(0, MAX_NAME_LENGTH).replace(UNPRINTABLE, ' ').trim().normalize())
}

function show(sand: SandLink, name: string): void {
  rename(sand, name)
  sand.refresh()
}

export async function openExample(sand: SandLink, id: ExampleId): Promise<void> {
  const { width, height } = sand.fittingSize()
  await sand.host.openExample(id, width, height)
  show(sand, '')
}

export async function openEmpty(sand: SandLink): Promise<void> {
  const { width, height } = sand.fittingSize()
  await sand.host.clear(width, height)
  show(sand, '')
}

/** Gives the problem if there was one, and the scene then stays as it is. */
export async function openText(sand: SandLink, text: string): Promise<SandProblem | undefined> {
  const opened = await sand.host.openFile(text)
  if ('problem' in opened) return opened.problem
  show(sand, opened.name)
}
