import { expect, test } from 'vitest'
import { ACHIEVEMENTS, type AchievementId } from '../../src/content/achievements'
import { hex, type Hex } from '../../src/lib/hex'
import { advanced } from '../../src/profile/advance'
import { newCareer, type Career } from '../../src/profile/profile'
import { aRun } from '../support/aRun'
import { LEVELLED } from '../support/levels'
import { afterWave, reached, recording, stepped } from './careers'

const classic = aRun().barren()
const campaign = aRun({ mode: 'campaign' }).barren()
const mine = campaign.source(0, 0)
const ruby = mine.tower('TA', 1, 0)
const on = (difficulty: 'easy' | 'normal' | 'hard') => reached(aRun({ mode: 'campaign', difficulty }), 50)
const daily = (day: string) => reached(aRun({ mode: 'daily', seed: `daily-2026-07-${day}` }), 20)
const bought = (reroll: number, wish: number) => ({ bought: { reroll, wish, downgrade: 0, miner: 0 } })
const silver = mine.tower('TA', 1, 0).tower('PA', 2, 0).tower('NI', 3, 0)
const pair = reached(mine, 4).stone('TA', 1, 0).stone('TA', 2, 0)

const inCavern = aRun({ mode: 'campaign', world: 'cavern' })
const levelled = campaign.onMap(LEVELLED)
const afterWalk = (at: Hex) => stepped(levelled, levelled.play({ type: 'walk', at }))

function afterWish(granted: boolean): Career {
  const { run } = campaign
  const events = [{ type: 'wishAnswered', kind: 'TA', granted }] as const
  return advanced(newCareer(), { id: 'a', before: run, run, events, recording }, 1)
}

test('there are at least 30, each with an id of its own', () => {
  expect(new Set(ACHIEVEMENTS.map(({ id }) => id)).size).toBe(ACHIEVEMENTS.length)
  expect(ACHIEVEMENTS.length).toBeGreaterThanOrEqual(30)
})

test.each<[AchievementId, string, number, () => Career]>([
  ['firstLight', 'a lost wave', 0, () => afterWave(classic, { health: 0 })],
  ['underhill', 'a walk into a tunnel', 1, () => afterWalk(hex(0, 2, -1))],
  ['underhill', 'a walk onto a bridge', 0, () => afterWalk(hex(2, 0, 1))],
  ['stargazer', 'a walk onto a bridge', 1, () => afterWalk(hex(2, 0, 1))],
  ['stargazer', 'a walk into a tunnel', 0, () => afterWalk(hex(0, 2, -1))],
  ['buriedTreasure', 'a walk to the treasure', 1, () => afterWalk(hex(1, 2, -1))],
  ['buriedTreasure', 'a walk that stops short of it', 0, () => afterWalk(hex(0, 2, -1))],
  ['mountainHeart', 'wave 7 of the cavern', 7, () => afterWave(reached(inCavern, 7))],
  ['bothBanks', 'wave 7 of the cavern', 0, () => afterWave(reached(inCavern, 7))],
  ['encore', 'wave 12 of Classic', 12, () => afterWave(reached(classic, 12))],
  ['encore', 'wave 12 of the campaign', 0, () => afterWave(reached(campaign, 12))],
  ['midstream', 'a whole Daily', 0, () => afterWave(daily('07'))],
  ['magpieBridge', 'a win on Easy', 50, () => afterWave(on('easy'))],
  ['starsMeet', 'a win on Easy', 0, () => afterWave(on('easy'))],
  ['starsMeet', 'a win on Hard', 50, () => afterWave(on('hard'))],
  ['throughTheStorm', 'a win on Normal', 0, () => afterWave(on('normal'))],
  ['sevenEvenings', 'two Dailies', 2, () => afterWave(daily('07'), {}, { id: 'b', career: afterWave(daily('06')) })],
  [
    'sevenEvenings',
    'one Daily twice',
    1,
    () => afterWave(daily('07'), {}, { id: 'b', career: afterWave(daily('07')) }),
  ],
  ['shutGate', 'four clean waves', 4, () => afterWave(reached(classic, 4))],
  ['shutGate', 'a leak', 0, () => afterWave(reached(classic, 4), { leaks: 1 })],
  ['shutGate', 'a rewind', 0, () => afterWave(reached(classic, 4), {}, { assisted: true })],
  ['byAThread', '10 health left', 1, () => afterWave(classic, { health: 10 })],
  ['byAThread', '11 health left', 0, () => afterWave(classic, { health: 11 })],
  ['byAThread', 'a defeat', 0, () => afterWave(classic, { health: 0 })],
  ['ascetic', 'no purchase', 6, () => afterWave(reached(campaign, 6))],
  ['ascetic', 'a wish', 0, () => afterWave(reached(campaign, 6, bought(0, 1)))],
  ['ascetic', 'Classic, which has no gold', 0, () => afterWave(reached(classic, 6))],
  ['uncut', 'a recipe', 0, () => afterWave(reached(classic, 6, { crafted: ['JADE'] }))],
  ['constellation', 'a lit gem and a dark one', 1, () => afterWave(ruby.tower('TE', 4, 0))],
  ['prospector', 'two miners on one vein', 1, () => afterWave(mine.source(1, 0))],
  ['chorus', 'two Opals', 2, () => afterWave(ruby.tower('DE', 0, 1).tower('DE', 2, 0))],
  ['apprentice', 'a recipe', 1, () => stepped(silver, silver.craft([1, 0], [2, 0], [3, 0]))],
  [
    'wholeBook',
    'three crafts of two kinds',
    2,
    () => afterWave(reached(mine, 6, { crafted: ['JADE', 'BOW', 'JADE'] })),
  ],
  ['showcase', 'twins', 2, () => afterWave(mine.tower('JADE', 1, 0).tower('JADE', 2, 0).tower('BOW', 3, 0))],
  ['twoAsOne', 'a merge', 1, () => stepped(pair, pair.craft([1, 0], [2, 0]))],
  ['fallenStar', 'a gem of the third quality', 3, () => afterWave(ruby.set(1, 0, { quality: 3 }))],
  ['favourite', 'four stars', 4, () => afterWave(ruby.set(1, 0, { stars: 4 }))],
  ['veteran', '40 kills', 40, () => afterWave(ruby.set(1, 0, { kills: 40 }))],
  ['wishComeTrue', 'a granted wish', 1, () => afterWish(true)],
  ['wishComeTrue', 'a wish in vain', 0, () => afterWish(false)],
  ['everyStall', 'three rerolls and a wish', 2, () => afterWave(reached(campaign, 6, bought(3, 1)))],
  ['rainyDay', '700 gold and 50 more', 750, () => afterWave(campaign.player({ gold: 700 }), { gold: 50 })],
  ['bigGame', 'two elites', 2, () => afterWave(campaign, { eliteKills: 2 })],
  ['folklorist', 'wave 14', 14, () => afterWave(reached(campaign, 14))],
])('%s after %s stands at %i', (id, _, progress, play) => {
  expect(play().achievements[id]?.progress ?? 0).toBe(progress)
})

test('a maze counts only once it has held a wave', () => {
  expect(stepped(classic, classic.startWave()).achievements.labyrinth).toBeUndefined()
  expect(afterWave(classic).achievements.labyrinth).toBeDefined()
})

test('progress never falls, stops at the goal, and keeps the moment when it got there', () => {
  const withGold = (gold: number, career?: Career, now = 1) => afterWave(campaign.player({ gold }), {}, { career, now })
  const nearly = withGold(0, withGold(1999))
  expect(nearly.achievements.rainyDay).toEqual({ progress: 1999 })
  const earned = withGold(9000, withGold(2500, nearly, 7), 8)
  expect(earned.achievements.rainyDay).toEqual({ progress: 2000, earned: { at: 7, run: 'a' } })
})
