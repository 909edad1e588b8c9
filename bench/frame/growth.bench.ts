import type { CDPSession, Page } from '@playwright/test'
import { required } from '../../src/lib/required'
import { decodeSave } from '../../src/save/saveFile'
import { plannedSave, saveOf } from '../../tests/e2e/saves'
import { print } from '../finding'
import type { Probe } from './probe'
import { test } from './probedTest'

type Holdings = ReturnType<Probe['holdings']> & { heap: number }

const FIRST_WAVE = 21
/** Until then code is still being compiled and kinds of effect met for the first time. */
const WARM_UP = 3
const MOST_HEAP_GROWTH_MB = 2

async function holdings(page: Page, devTools: CDPSession): Promise<Holdings> {
  await page.evaluate(() => probe.record(20))
  await devTools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devTools.send('Runtime.getHeapUsage')
  return { ...(await page.evaluate(() => probe.holdings())), heap: Math.round(usedSize / 1e5) / 10 }
}

function printGrowth(samples: Holdings[]): void {
  for (const name of ['geometries', 'textures', 'programs', 'renderers', 'heap'] as const) {
    const values = samples.slice(WARM_UP - 1).map((sample) => sample[name])
    const allowed = name === 'heap' ? MOST_HEAP_GROWTH_MB : 0
    const met = required(values.at(-1)) - required(values[0]) <= allowed
    print({ name, result: values.join(' '), target: allowed ? `growth under ${allowed} MB` : 'no growth', met })
  }
}

/** The planner's wave-45 towers, set back to an earlier wave, so that they win with nothing more built. */
function finishedBase(): string {
  const decoded = decodeSave(plannedSave(45, ({ name }) => name === 'build'))
  if ('problem' in decoded) throw new Error(decoded.problem.code)
  const { run } = decoded.game
  return saveOf({ ...run, phase: { ...run.phase, wave: FIRST_WAVE } })
}

test.use({ viewport: { width: 720, height: 520 } })

test('20 waves', async ({ player, page, devTools }) => {
  await player.open(finishedBase())
  await page.evaluate(() => (probe.step = 250))
  await player.hurry()
  const samples: Holdings[] = []
  for (let wave = FIRST_WAVE; samples.length < WARM_UP + 20; wave++) {
    await player.press('step.placeMore', { count: 5 })
    await player.press('question.endBuild.action')
    await player.press('step.startWave', { wave })
    await player.waitFor(player.button('step.placeMore', { count: 5 }))
    samples.push(await holdings(page, devTools))
  }
  printGrowth(samples)
})

test('10 restarts, each by way of the menu', async ({ player, page, devTools }) => {
  await page.goto('/')
  const samples: Holdings[] = []
  while (samples.length < WARM_UP + 10) {
    await player.press('menu.newGame')
    await page.getByLabel(player.t('menu.seed')).fill('star129')
    await player.press('menu.start')
    await player.place(-1, 1)
    samples.push(await holdings(page, devTools))
    await player.press('hud.menu')
    await player.press('pause.toMenu')
    await page.locator('canvas').waitFor()
  }
  printGrowth(samples)
})
