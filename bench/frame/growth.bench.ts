import type { CDPSession, Page } from '@playwright/test'
import { required } from '../../src/lib/required'
import { decodeSave } from '../../src/save/saveFile'
import { plannedSave, saveOf } from '../../tests/e2e/saves'
import { print } from '../finding'
import { heapOf } from './heap'
import type { Probe } from './probe'
import { test } from './probedTest'

type Holdings = ReturnType<Probe['holdings']>

const FIRST_WAVE = 21
const WARM_UP = 3
/** A crown or a magpie is uploaded when first seen, and kept. A leak would add one or more each time. */
const MOST_GROWTH = { geometries: 3, textures: 0, programs: 0, renderers: 0, heapMegabytes: 0.5 }

/** Repeats something, and prints what the page held after each time but the first few. */
async function printGrowth(
  page: Page,
  devTools: CDPSession,
  times: number,
  act: (time: number) => Promise<void>,
): Promise<void> {
  const samples: Holdings[] = []
  const heaps = []
  for (let time = 0; time < WARM_UP + times; time++) {
    await act(time)
    if (time < WARM_UP - 1) continue
    await page.evaluate(() => probe.record(20))
    await devTools.send('HeapProfiler.collectGarbage')
    samples.push(await page.evaluate(() => probe.holdings()))
    if (samples.length % times === 1) heaps.push(await heapOf(devTools))
  }

  for (const name of ['geometries', 'textures', 'programs', 'renderers'] as const) {
    const values = samples.map((sample) => sample[name])
    const met = Math.max(...values) - required(values[0]) <= MOST_GROWTH[name]
    print({ name, result: values.join(' '), target: `growth of ${MOST_GROWTH[name]} at most`, met })
  }
  const [before, after] = [required(heaps[0]), required(heaps[1])]
  const change = (part: keyof typeof before): string => `${before[part].toFixed(2)} → ${after[part].toFixed(2)} MB`
  print({
    name: 'heap',
    result: `data ${change('data')}, compiled code ${change('code')}`,
    target: `data's growth under ${MOST_GROWTH.heapMegabytes} MB`,
    met: after.data - before.data < MOST_GROWTH.heapMegabytes,
  })
}

/** The planner's wave-45 towers, set back to an earlier wave, so that they win with nothing more built. */
function finishedBase(): string {
  const decoded = decodeSave(plannedSave(45, ({ name }) => name === 'build'))
  if ('problem' in decoded) throw new Error(decoded.problem.code)
  const { run } = decoded.game
  const player = { ...run.player, totals: { ...run.player.totals, wavesCleared: FIRST_WAVE - 1 } }
  return saveOf({ ...run, player, phase: { ...run.phase, wave: FIRST_WAVE } })
}

test.use({ viewport: { width: 720, height: 520 } })

test('20 waves', async ({ player, page, devTools }) => {
  await player.open(finishedBase())
  await page.evaluate(() => (probe.step = 250))
  await player.hurry()
  await printGrowth(page, devTools, 20, async (time) => {
    await player.press('step.placeMore', { count: 5 })
    await player.press('step.skipRest', { count: 5 })
    await player.press('question.endBuild.action')
    await player.press('step.startWave', { wave: FIRST_WAVE + time })
    await player.waitFor(player.button('step.placeMore', { count: 5 }))
  })
})

test('10 restarts, each by way of the menu', async ({ player, page, devTools }) => {
  await page.goto('/')
  await printGrowth(page, devTools, 10, async (time) => {
    if (time > 0) for (const key of ['hud.menu', 'pause.toMenu']) await player.press(key)
    await player.press('menu.newGame')
    await page.getByLabel(player.t('menu.seed')).fill('star129')
    await player.press('menu.start')
    await player.place(-1, 1)
  })
})
