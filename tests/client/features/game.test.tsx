import { act, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { decodeReplay } from '../../../src/save/replayFile'
import { playReplay } from '../../../src/rules/replay'
import { aRun } from '../../support/aRun'
import { openApp, openRun, run, state } from '../support/app'
import { downloadedBy } from '../support/downloads'
import { pass } from '../support/frames'
import { defended, mine } from '../support/games'
import { button, dialog, fact, press, user } from '../support/player'
import { drawn, scene } from '../support/Scene'
import { canDrawWebGl } from '../support/webgl'

describe('the end of a run', () => {
  test('a defeat is summed up, can be exported as a replay, and tried again', async () => {
    await openApp()
    await press('New game')
    await user.click(screen.getByRole('radio', { name: /^Classic/ }))
    await user.type(screen.getByLabelText('Seed'), 'test{Enter}')
    await user.click(await screen.findByText('Place 5 more stones'))
    await press('Skip 5 stones')
    await press('Skip the rest')
    await press('Start wave 1')
    pass(70)
    const summary = dialog('Defeat')
    expect(summary).toHaveTextContent('The shrine fell in wave 1.')
    // The last sets out at 4 s and walks 140 hexes of 34.64 at 80 a second.
    const labels = ['Waves cleared', 'Health', 'Enemies let through', 'Time in battle', 'Seed']
    expect(labels.flatMap((label) => fact(label, summary))).toEqual(['0', '0', '5', '1:05', 'test'])

    const file = decodeReplay((await downloadedBy(() => press('Export the replay'))).text)
    expect('replay' in file && playReplay(file.replay)).toMatchObject({ verdict: 'matches', run: run() })
    await press('Same island again')
    expect(run()).toEqual(aRun().run)
    expect(screen.queryByRole('dialog')).toBeNull()
  })

  test('a victory names the best towers, and the run can go on', async () => {
    // Five ghosts of 35 health fall to the one diamond.
    await openRun(defended.remove(1, 0).tower('WALL', 1, 0).fightWave().atWave(10).skipWave())
    expect(screen.getByRole('list', { name: 'Best towers' })).toHaveTextContent(/^Diamond\d+ damage$/)
    expect(fact('Waves cleared', dialog('Victory'))).toEqual(['2'])
    await press('Play on')
    expect(button('Wave 11 Build')).toBeVisible()
  })

  test.each([
    ['campaign', 50, 'Endless waves wait', true],
    ['campaign', 200, 'All 200 waves are beaten.', false],
    ['daily', 20, "The day's island is safe.", false],
  ] as const)('%s, won at wave %i, has its own words', async (mode, wave, words, goesOn) => {
    await openRun(aRun({ mode }).atWave(wave).skipWave())
    expect(dialog('Victory')).toHaveTextContent(words)
    expect(screen.queryByRole('button', { name: 'Play on' }) !== null).toBe(goesOn)
  })

  test('a defeat in the endless waves remembers the victory', async () => {
    await openRun(aRun({ mode: 'campaign' }).atWave(57).skipWave({ health: 0 }))
    expect(dialog('Defeat')).toHaveTextContent('held out until wave 57')
  })
})

describe('Graphics', () => {
  const message = (): HTMLElement => screen.getByRole('alert')

  test('without WebGL there is a message and a way to retry, and the run is intact', async () => {
    canDrawWebGl.mockReturnValue(false)
    await openApp({}, defended)
    await press(/Continue/)
    expect(await screen.findByRole('alert')).toHaveTextContent('This browser has no WebGL 2')
    canDrawWebGl.mockReturnValue(true)
    await press('Try again')
    expect(await screen.findByLabelText('island')).toBeVisible()
    expect(scene().board).toEqual(defended.run.board)
  })

  test('a lost context is explained and holds the wave, which goes on once it is back', async () => {
    await openRun(defended.endBuild())
    await press('Start wave 1')
    pass(1)
    act(() => scene().onContextChange?.(true))
    expect(message()).toHaveTextContent('The browser took the graphics away')
    pass(1)
    expect(state().battle.tick).toBe(30)
    act(() => scene().onContextChange?.(false))
    expect(screen.queryByRole('alert')).toBeNull()
    await press('Resume')
    pass(70)
    expect(run()).toEqual(defended.fightWave().run)
  })

  test('a wave started while the context is lost is not fought unseen', async () => {
    await openRun(defended.endBuild())
    act(() => scene().onContextChange?.(true))
    await press('Start wave 1')
    pass(1)
    expect(state().battle).toMatchObject({ tick: 0, paused: true })
  })

  test('a scene that breaks in mid-wave holds the wave', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined)
    await openRun(defended.endBuild())
    await press('Start wave 1')
    drawn.mockImplementation(() => {
      throw new Error('The shader did not compile')
    })
    pass(1)
    expect(message()).toHaveTextContent('The graphics failed')
    pass(1)
    expect(state().battle.tick).toBe(30)
  })
})

test.each([
  ['no powered tower names that cause', mine.tower('TA', 3, 0), true],
  ['one does not', mine.tower('NI', 1, 0), false],
])('a defeat with %s', async (_, built, named) => {
  await openRun(built.endBuild().skipWave({ health: 0 }))
  const summary = await screen.findByRole('dialog', { name: 'Defeat' })
  expect(summary.textContent.includes('No tower had power')).toBe(named)
})

test('a defeat with only a powered Opal blames the Opal, and lists nothing that never happened', async () => {
  await openRun(mine.tower('DE', 1, 0).endBuild().skipWave({ health: 0 }))
  const summary = await screen.findByRole('dialog', { name: 'Defeat' })
  expect(summary).toHaveTextContent('An Opal only speeds up its neighbours.')
  expect(summary).not.toHaveTextContent(/No tower had power|Towers crafted/)
})
