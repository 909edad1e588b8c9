import type { CDPSession } from '@playwright/test'
import { sum } from '../../src/lib/maths'
import { required } from '../../src/lib/required'
import { SMALL_DESKTOP } from '../../tests/e2e/Player'
import { plannedSave } from '../../tests/e2e/saves'
import { print } from '../finding'
import { test } from './probedTest'

const FRAMES = { warmUp: 60, measured: 300, still: 60 }
const FROM_TICK = 300

const BATTLES: Record<string, () => string> = {
  "The planner's wave 45, a boss": () => plannedSave(45, ({ name }) => name === 'wave', FROM_TICK),
  "The planner's wave 47, a crowd": () => plannedSave(47, ({ name }) => name === 'wave', FROM_TICK),
  "The planner's wave 49, a crowd with armour auras": () => plannedSave(49, ({ name }) => name === 'wave', FROM_TICK),
  'Wave 45 in the cavern': () => plannedSave(45, ({ name }) => name === 'wave', FROM_TICK, 'cavern'),
  'Wave 45 on the river': () => plannedSave(45, ({ name }) => name === 'wave', FROM_TICK, 'river'),
}

/** Processor time of the page's thread so far, in milliseconds, which a busy machine does not stretch. */
async function spent(devTools: CDPSession): Promise<{ script: number; all: number }> {
  const { metrics } = await devTools.send('Performance.getMetrics')
  const read = (metric: string): number => required(metrics.find(({ name }) => name === metric)).value * 1000
  return { script: read('ScriptDuration'), all: read('TaskDuration') }
}

test.use(SMALL_DESKTOP)

for (const [name, save] of Object.entries(BATTLES)) {
  test(`${name}, at 4× and 60 frames a second`, async ({ player, page, devTools }) => {
    const record = (frames: number): ReturnType<typeof probe.record> => page.evaluate((n) => probe.record(n), frames)
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })
    await player.open(save())
    await page.keyboard.press('KeyO')
    await player.hurry()
    await player.press('step.resume')
    await record(FRAMES.warmUp)

    const before = await spent(devTools)
    const frames = await record(FRAMES.measured)
    const after = await spent(devTools)
    // Frames go on being drawn, but no time passes, so the panels are due no summary.
    await page.evaluate(() => (probe.step = 0))
    await record(FRAMES.still)
    const stillCommits = sum((await record(FRAMES.still)).map(({ commits }) => commits))
    await player.waitFor(player.button('step.pause'))

    const calls = Math.max(...frames.map((frame) => frame.calls))
    const triangles = Math.max(...frames.map((frame) => frame.triangles))
    const script = (after.script - before.script) / frames.length
    const all = (after.all - before.all) / frames.length
    const committing = frames.filter(({ commits }) => commits > 0).length
    print({ name: 'Draw calls', result: `${calls} at most`, target: '60', met: calls <= 60 })
    print({ name: 'Triangles', result: `${triangles} at most`, target: '300,000', met: triangles <= 300_000 })
    print({
      name: 'Script a frame',
      result: `${script.toFixed(2)} ms (${all.toFixed(2)} with style, layout and paint)`,
      target: '4 ms',
      met: script <= 4,
    })
    print({
      name: 'React commits',
      result: `${stillCommits} from frames alone; with summaries, after ${committing} of ${frames.length} frames`,
      target: 'none from frames alone',
      met: stillCommits === 0,
    })
  })
}
