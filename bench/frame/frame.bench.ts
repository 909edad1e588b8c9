import { expect, type CDPSession } from '@playwright/test'
import type { World } from '../../src/content/worlds'
import { sum } from '../../src/lib/maths'
import { seededDraws } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { runBattle } from '../../src/rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../../src/rules/battle/time'
import { startBattle } from '../../src/rules/battle/wave'
import { decodeSave, encodeSave } from '../../src/save/saveFile'
import { SMALL_DESKTOP } from '../../tests/e2e/Player'
import { plannedSave } from '../../tests/e2e/saves'
import { print } from '../finding'
import { test } from './probedTest'

const FRAMES = { warmUp: 60, measured: 300, spare: 5, still: 60 }
const TICKS_A_FRAME = (4 * TICKS_PER_SECOND) / 60
const FROM_TICK = 300

const BATTLES: Record<string, [wave: number, world: World]> = {
  "The planner's wave 45, a boss": [45, 'meadow'],
  "The planner's wave 47, a crowd": [47, 'meadow'],
  "The planner's wave 49, a crowd with armour auras": [49, 'meadow'],
  'Wave 45 in the cavern': [45, 'cavern'],
  'Wave 45 on the river': [45, 'river'],
}

/** A save, and how many frames to measure. A short wave is joined earlier, so that it outlasts them. */
function stretchOf(wave: number, world: World): { save: string; measured: number } {
  const decoded = decodeSave(plannedSave(wave, ({ name }) => name === 'wave', 0, world))
  if ('problem' in decoded) throw new Error(decoded.problem.code)
  const { run } = decoded.game
  const { tick: last } = runBattle(startBattle(run, seededDraws(run.settings.seed)))
  const room = Math.floor(last / TICKS_A_FRAME) - FRAMES.warmUp - FRAMES.spare
  const measured = Math.min(room, FRAMES.measured)
  const tick = Math.min((room - measured) * TICKS_A_FRAME, FROM_TICK)
  return { save: encodeSave({ ...decoded.game, tick }), measured }
}

/** Processor time of the page's thread so far, in milliseconds, which a busy machine does not stretch. */
async function spent(devTools: CDPSession): Promise<{ script: number; all: number }> {
  const { metrics } = await devTools.send('Performance.getMetrics')
  const read = (metric: string): number => required(metrics.find(({ name }) => name === metric)).value * 1000
  return { script: read('ScriptDuration'), all: read('TaskDuration') }
}

test.use(SMALL_DESKTOP)

for (const [name, [wave, world]] of Object.entries(BATTLES)) {
  test(`${name}, at 4× and 60 frames a second`, async ({ player, page, devTools }) => {
    const { save, measured } = stretchOf(wave, world)
    const record = (count: number): ReturnType<typeof probe.record> => page.evaluate((n) => probe.record(n), count)
    // The clock stands still between recordings, so that every run measures the same ticks.
    const play = (count: number): ReturnType<typeof probe.record> =>
      page.evaluate((n) => {
        probe.step = 1000 / 60
        return probe.record(n).finally(() => (probe.step = 0))
      }, count)
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })
    await player.open(save)
    await page.keyboard.press('KeyO')
    await player.hurry()
    await play(FRAMES.spare)
    await player.press('step.resume')
    await play(FRAMES.warmUp)

    const before = await spent(devTools)
    const frames = await play(measured)
    const after = await spent(devTools)
    // Frames go on being drawn, but no time passes, so the panels are due no summary.
    await record(FRAMES.still)
    const stillCommits = sum((await record(FRAMES.still)).map(({ commits }) => commits))
    await expect(player.button('step.placeMore', { count: 5 }), 'the wave outlasts the measure').toBeHidden()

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
