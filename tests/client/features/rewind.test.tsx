import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { aRun } from '../../support/aRun'
import { openRun, reload, run, state } from '../support/app'
import { pass } from '../support/frames'
import { defended, funded } from '../support/games'
import { button, click, dialog, dialogsClosed, fact, press, user } from '../support/player'

const assistedMark = (): HTMLElement | null => screen.queryByRole('img', { name: 'rewound' })

test('from the pause screen, a rewind asks first, gives back the gold and marks the run for good', async () => {
  await openRun(funded)
  await press('Shop')
  await press('Opal')
  await dialogsClosed()
  click(1, 0)
  await press('Menu')
  await press('Rewind the round')
  expect(dialog('Rewind the round?')).toHaveTextContent('The run is marked as rewound and sets no record.')
  await press('Rewind')
  await dialogsClosed()
  expect(run()).toEqual(funded.run)
  await reload()
  expect(await screen.findByRole('img', { name: 'rewound' })).toBeVisible()
})

test('a round in which nothing has happened is not rewound', async () => {
  await openRun(funded)
  await press('Menu')
  expect(button('Rewind the round')).toHaveAttribute('aria-disabled', 'true')
  await press('Rewind the round')
  expect(screen.getByText('Nothing has happened in this round yet.')).toBeVisible()
  expect(state().record?.recording.assisted).toBe(false)
})

test('a wave waits for the answer, and a no changes nothing', async () => {
  await openRun(defended.endBuild())
  await press('Start wave 1')
  pass(1)
  await user.keyboard('z')
  pass(5)
  expect(state().battle.tick).toBe(30)
  await press('Cancel')
  pass(1)
  expect(state().battle.tick).toBe(60)
  expect(assistedMark()).toBeNull()
})

test('a rewind goes to the start of this round, not of the one before', async () => {
  await openRun(defended.endBuild())
  await press('Start wave 1')
  pass(40)
  click(4, 4)
  await user.keyboard('z')
  await press('Rewind')
  expect(run()).toEqual(defended.fightWave().run)
})

test('a defeat can be rewound; the summary then says so, and only the second try is recorded', async () => {
  async function lose(): Promise<void> {
    await press('Place 5 more stones')
    await press('Skip 5 stones')
    await press('Skip the rest')
    await press('Start wave 1')
    pass(90)
  }
  await openRun(aRun({ mode: 'campaign', difficulty: 'hard' }).barren())
  await lose()
  await press('Rewind the round')
  await press('Rewind')
  expect(run().player.health).toBe(100)
  await lose()
  expect(fact('Mode', dialog('Defeat'))[0]).toBe('Campaign · Hard · rewound')
  expect(state().record?.recording).toMatchObject({
    commands: [{ type: 'endBuild' }, { type: 'startWave' }],
    waves: [{ wave: 1 }],
  })
})
