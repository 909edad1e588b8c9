import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { build, type Rolldown } from 'vite'
import { plannerBot } from '../../src/bot/planner/planner'
import { randomBot } from '../../src/bot/randomBot'
import { playRun } from '../../src/bot/playRun'
import { playReplay, type Replay } from '../../src/rules/replay'
import { decodeReplay } from '../../src/save/replayFile'

async function rulesAsScript() {
  const lib = { entry: 'src/rules/replay.ts', name: 'rules', formats: ['iife' as const] }
  const built = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } })
  return (built as Rolldown.RolldownOutput[])[0].output[0].code
}

function botReplay(seed: string): Replay {
  const { run, recording } = playRun({ mode: 'classic', seed, difficulty: 'normal' }, randomBot)
  return { settings: run.settings, recording }
}

/** Long enough to meet qualities, purchases, elites and the first traits. */
function campaignReplay(): Replay {
  const { run, recording } = playRun({ mode: 'campaign', seed: 'a', difficulty: 'easy' }, plannerBot(), 20)
  return { settings: run.settings, recording }
}

test('replays give the same hashes in Chromium as in Node', async ({ page }) => {
  const file = decodeReplay(readFileSync('tests/fixtures/sensible-run.json', 'utf8'))
  if ('problem' in file) throw new Error(file.problem.code)
  await page.addScriptTag({ content: await rulesAsScript() })

  for (const replay of [file.replay, ...['a', 'б', '星'].map(botReplay), campaignReplay()]) {
    const inNode = playReplay(replay)
    expect(inNode.verdict).toBe('matches')
    expect(await page.evaluate(`rules.playReplay(${JSON.stringify(replay)})`)).toEqual(inNode)
  }
})
