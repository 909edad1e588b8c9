// Usage: npm run loudness -- [folder]. Given a folder, it also writes each take there, as raw 32-bit floats.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { build, type Rolldown } from 'vite'
import { LIGHT_BROWSER } from '../../tests/e2e/browsers'
import { measure } from './measure'
import { takes } from './takes'

const [folder] = process.argv.slice(2)
const [{ output }] = (await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'bench/sound/studio.ts', formats: ['iife'], name: 'studio' } },
})) as [Rolldown.RolldownOutput]

const browser = await chromium.launch(LIGHT_BROWSER)
try {
  const page = await browser.newPage()
  await page.addScriptTag({ content: output[0].code })
  const table: Record<string, object> = {}
  for (const take of takes()) {
    // As text, since the browser driver is slow to pass thousands of small arrays.
    const recorded = await page.evaluate<string>(`record(${JSON.stringify(take)})`)
    const bytes = new Uint8Array(Buffer.from(recorded, 'base64'))
    table[take.name] = measure(new Float32Array(bytes.buffer))
    if (folder) writeFileSync(join(folder, `${take.name}.f32`), bytes)
  }
  console.table(table)
} finally {
  await browser.close()
}
