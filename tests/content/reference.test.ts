import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { referencePage, REFERENCE_FILE } from '../../scripts/reference/page'

const page = await referencePage()

test('docs/reference.md is up to date; if not, run "npm run reference"', () => {
  expect(readFileSync(REFERENCE_FILE, 'utf8').replaceAll('\r\n', '\n')).toBe(page)
})

test("the reference has the rules' numbers in its tables and its sentences, and no gaps", () => {
  const lines = page.replace(/ +/g, ' ').split('\n')
  expect(lines).toContain('| Sapphire | `NI` | 1 pure | 1.67 | 3 | Slows an enemy to 50% of its speed for 2 s. |')
  expect(lines).toContain('| 10 | Oni | `BOSS` | 1 | 6,000 | 60 | 40 / 40 | |')
  expect(lines).toContain('| Diamond | 0.04 | 0.052 | 0.068 | 0.088 | 0.112 |')
  expect(page).not.toMatch(/[{}]|undefined|NaN|object/)
})
