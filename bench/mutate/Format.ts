import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import type { Random } from '../../src/lib/random'

export const ACCEPTED = 'accepted'

/** Something that the game reads. */
export interface Format<Input = string> {
  /** Made from a real sample. */
  mutant(random: Random): Input
  /** Reads it and puts it to use. Gives the cause of its refusal, or `ACCEPTED`; anything else is a fault, and throws. */
  take(input: Input, random: Random): string | Promise<string>
  close?(): unknown
}

export const fixture = (name: string): Buffer => readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url))

export const fixtures = (...names: string[]): string[] => names.map((name) => fixture(`${name}.json`).toString())

/** As JSON sees them, to which a key with no value is no key. */
export const assertAlike = (actual: unknown, expected: unknown): void =>
  assert.deepEqual(JSON.parse(JSON.stringify(actual)), JSON.parse(JSON.stringify(expected)))
