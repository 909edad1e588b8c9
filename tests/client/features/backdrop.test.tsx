import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { paradeBattle, paradeBoard } from '../../../src/client/features/menu/parade'
import { runBattle } from '../../../src/rules/battle/stepBattle'
import { openApp } from '../support/app'
import { pass } from '../support/frames'
import { press } from '../support/player'
import { scene } from '../support/Scene'

const tick = () => scene().battle?.battle.tick ?? NaN

test("the menu's battle is in full swing from its first frame, with every tower powered", () => {
  const { enemies, fighters, kills } = paradeBattle(paradeBoard())
  expect(enemies.length).toBeGreaterThan(10)
  expect(kills).toBeGreaterThan(0)
  expect(fighters.filter(({ supply }) => !supply)).toEqual([])
})

test('no spirit of the parade reaches the shrine', () => {
  expect(runBattle(paradeBattle(paradeBoard()), Infinity)).toMatchObject({ kills: 400, leaks: 0 })
})

test('it runs at 30 ticks a second, and stands still under a dialog', async () => {
  await openApp()
  await screen.findByLabelText('backdrop')
  const start = tick()
  pass(2)
  expect(tick()).toBe(start + 60)
  await press('Settings')
  pass(2)
  expect([tick(), scene().paused]).toEqual([start + 60, true])
})

test('it stands still for a player who wants less motion', async () => {
  localStorage.setItem('tanabata.settings', JSON.stringify({ motion: 'reduced' }))
  await openApp()
  await screen.findByLabelText('backdrop')
  const start = tick()
  pass(2)
  expect(tick() - start).toBe(0)
})
