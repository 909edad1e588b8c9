import { screen } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { aRun } from '../../support/aRun'
import { openRun, run } from '../support/app'
import { pass } from '../support/frames'
import { defended, funded, mine } from '../support/games'
import { click, fact, hover, press, user } from '../support/player'
import { camera, scene } from '../support/Scene'

const panel = (name: string): HTMLElement => screen.getByRole('region', { name })

test("a tower's damage is explained, before and after the next wave's armour", async () => {
  await openRun(defended)
  click(1, 0)
  const ruby = panel('Ruby')
  expect(fact('Damage, physical', ruby)).toEqual(['37.5', '37.5 = 25 × 1.5 ore × 1 chain'])
  expect(fact('Damage to Lantern ghost', ruby)).toEqual(['32.5', '37.5 − 5 armour'])
  expect(screen.queryByRole('img', { name: 'Its hits do nothing' })).toBeNull()
  expect(scene().marks.range).toEqual({ at: hex(1, 0), radius: 3 })
  await press('Close', ruby)
  expect(ruby).not.toBeInTheDocument()
})

test('a chain, an aura and a weakness each show in the figures', async () => {
  await openRun(mine.atWave(6).tower('DE', 1, 0).tower('PA', 2, 0))
  click(2, 0)
  const garnet = panel('Garnet')
  expect(fact('Damage, physical', garnet)).toEqual(['24.3', '24.3 = 18 × 1.5 ore × 0.9 chain'])
  expect(fact('Damage to Crane', garnet)).toEqual(['44.3', '24.3 + 20 weakness'])
  expect(fact('Shots per second', garnet)).toEqual(['2', '1 on its own, 2× as fast near an Opal'])
  expect(fact('Gems between it and ore', garnet)).toEqual(['1', 'Each in the chain takes 10% off its damage'])
})

test('a tower without power says so, and claims no boost', async () => {
  await openRun(mine.tower('TA', 3, 3))
  click(3, 3)
  expect(panel('Ruby')).toHaveTextContent('No power')
  expect(fact('Damage, physical', panel('Ruby'))).toEqual(['25'])
})

test('the board slides only for a tower that its sheet would cover', async () => {
  await openRun(mine.tower('TA', 3, 0).tower('TO', 0, 8))
  const sheet = vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 200, 320, 100))
  onTestFinished(() => sheet.mockRestore())
  camera.reveal.mockClear()
  click(3, 0)
  expect(camera.reveal).not.toHaveBeenCalled()
  click(0, 8)
  expect(camera.reveal.mock.lastCall?.[0]).toEqual(hex(0, 8))
  expect(camera.reveal.mock.lastCall?.[1]).toBeLessThan(200)
})

test('ore shows its reserve, its boost and its regrowth', async () => {
  await openRun(aRun().barren().ore(3, 3, 550, 600))
  hover(3, 3)
  await user.keyboard('i')
  const labels = ['Ore left', 'Damage boost', 'After each wave']
  // Halfway from 1.5 at 100 to 0.75 at 1,000.
  expect(labels.map((label) => fact(label, panel('Ore'))[0])).toEqual(['550 / 600', '×1.13', '+90'])
})

test('an enemy shows its health and armour, for as long as it lives', async () => {
  await openRun(defended.endBuild())
  await press('Start wave 1')
  pass(2)
  click(-15, 7, { enemy: scene().battle?.battle.enemies[0]?.id })
  const ghost = panel('Lantern ghost')
  expect(ghost).toHaveTextContent('Health 35 / 35')
  expect([fact('Physical armour', ghost), fact('If one gets through', ghost)]).toEqual([['5'], ['−20 health']])
  pass(22)
  expect(screen.getByText('Battle')).toBeVisible()
  expect(ghost).not.toBeInTheDocument()
})

test('quality and stars each show in the damage', async () => {
  await openRun(funded.tower('TA', 1, 0, 3).set(1, 0, { stars: 2 }))
  click(1, 0)
  const ruby = panel('Ruby III')
  expect(fact('Damage, physical', ruby)).toEqual(['180', '180 = 25 × 4 quality × 1.2 stars × 1.5 ore × 1 chain'])
  expect([fact('Quality', ruby)[0], fact('Stars', ruby)[0]]).toEqual(['Polished, 3 of 5', '2 / 10'])
})

test('the cost of a shot is given exactly at any quality, and by the minute beside the ore that is left', async () => {
  await openRun(funded.tower('TO', 1, 0, 2).tower('DE', 0, 1, 2))
  click(1, 0)
  // 0.052 a shot, 60 shots, 2.1 times as fast beside the Opal.
  expect(fact('Ore for a minute of battle', panel('Diamond II'))).toEqual([
    '6.6',
    '0.052 a shot. Its miners have 50 left.',
  ])
  click(0, 1)
  expect(fact('Ore for a minute of battle', panel('Opal II'))).toEqual([
    '3.9',
    '0.065 a second. Its miners have 50 left.',
  ])
})

test('a volcano admits that it cannot reach the flyers to come, and has no target to choose', async () => {
  await openRun(funded.atWave(14).tower('VOLCANO', 1, 0))
  click(1, 0)
  expect(fact('Damage to Bat', panel('Volcano I'))).toEqual(['0', 'It cannot reach flyers'])
  expect(screen.getByRole('img', { name: 'Its hits do nothing' })).toBeInTheDocument()
  expect(screen.queryByRole('group', { name: 'Aims at' })).toBeNull()
})

test("a tower's target is set by button or by key, but not in a wave", async () => {
  await openRun(defended.endBuild())
  click(1, 0)
  await press('Strongest')
  await user.keyboard('j')
  expect(screen.getByRole('button', { name: 'Weakest', pressed: true })).toBeVisible()
  await press('Start wave 1')
  click(1, 0)
  await press('First')
  expect(screen.getByText('The board is locked until the wave ends.')).toBeVisible()
  expect(run().board.towers[1]?.priority).toBe('weakest')
})

test('an enemy shows its traits and what is left of its shield', async () => {
  await openRun(funded.atWave(19).endBuild())
  await press('Start wave 19')
  pass(1)
  await user.keyboard('n')
  const daruma = screen.getByRole('region', { name: /^Daruma/ })
  expect(daruma).toHaveTextContent('Blocks its first 12 hits')
  expect(fact('Hits it will block', daruma)).toEqual(['12 / 12'])
})

test('while stones are chosen, an aura counts only if it is kept', async () => {
  await openRun(mine.atWave(4).stone('TE', 1, 0).stone('DE', 0, 1).stone('DE', -1, 1).endBuild())
  const rate = () => fact('Shots per second', panel('Amethyst'))[0]
  click(1, 0)
  expect(rate()).toBe('1')
  click(0, 1)
  click(1, 0, { button: 'hold' })
  expect(rate()).toBe('2')
})
