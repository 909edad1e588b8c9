import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { goBack, openRun } from '../support/app'
import { pass } from '../support/frames'
import { funded } from '../support/games'
import { button, dialog, dialogsClosed, press, user } from '../support/player'
import { scene } from '../support/Scene'

/** Its hit of 480 ends a ghost of 35 health, so it deals 175 in wave 1, after 825 in earlier ones. */
const diamond = funded.atWave(1).tower('TO', 1, 0, 5).set(1, 0, { damage: 825 })

test('the meter follows the wave, and its leader earns a star', async () => {
  await openRun(diamond.endBuild())
  await press('Start wave 1')
  while (scene().battle?.battle.kills === 0) pass(0.25)
  await press('Diamond V: 35 damage')
  expect(screen.getByRole('region', { name: 'Diamond V' })).toBeVisible()
  pass(40)
  expect(screen.getByText('Diamond earns star 1: damage +10%')).toBeVisible()
  expect(screen.queryByRole('dialog')).toBeNull()
})

test("the whole run's report accounts for damage that no standing tower and no pour dealt", async () => {
  const totals = { ...diamond.run.player.totals, damage: 2000, pours: { count: 1, damage: 100 } }
  await openRun(diamond.player({ totals }).endBuild())
  await press('Start wave 1')
  pass(40)
  await press('Report')
  expect(dialog('Report')).not.toHaveTextContent('towers now gone')
  await user.click(screen.getByRole('radio', { name: 'Whole run' }))
  // The wave adds as much to the diamond as to the total: 2,000 − 825 − 100.
  expect(dialog('Report')).toHaveTextContent('towers now gone: 1,075.')
})

test('the report charts damage by tower and health by wave, and Back closes it', async () => {
  await openRun(diamond.tower('TA', 9, 3).set(9, 3, { damage: 3000 }).endBuild())
  await press('Start wave 1')
  pass(40)
  await press('Report')
  const report = dialog('Report')
  const bars = (): HTMLElement => within(report).getByRole('list', { name: 'Damage by tower' })
  expect(report).toHaveTextContent('Wave 1: 5 defeated, 0 let through.')
  expect(bars()).toHaveTextContent(/^Diamond V175 · 100%$/)
  await user.click(screen.getByRole('radio', { name: 'Whole run' }))
  expect(bars()).toHaveTextContent(/^Ruby I3,000 · 75%Diamond V1,000 · 25%$/)
  expect(within(report).getByRole('img', { name: 'Health by wave. Wave 1: 100' })).toBeVisible()
  expect(within(report).getByRole('img', { name: /^Ore left under miners, by wave. Wave 1: \d+$/ })).toBeVisible()
  await goBack()
  await dialogsClosed()
  expect(button('Place 5 more stones')).toBeVisible()
})

test('before the first wave there is nothing to report', async () => {
  await openRun(funded)
  await user.keyboard('l')
  expect(dialog('Report')).toHaveTextContent('The report fills in after the first wave.')
})

test('a vein that will not last is warned of, with the wave', async () => {
  const { board } = funded.run
  // 30 of 50 go in each wave and 7.5 grow back: wave 5 starts with 27.5.
  await openRun(funded.skipWave({ board: { ...board, ore: board.ore.map((hex) => ({ ...hex, used: 30 })) } }).atWave(4))
  await user.click(screen.getByText('Ore is running low'))
  expect(screen.getByText('Central vein: its mined ore runs dry in wave 5.')).toBeVisible()
})
