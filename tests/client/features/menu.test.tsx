import { fireEvent, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { required } from '../../../src/lib/required'
import { aRun } from '../../support/aRun'
import { address, goBack, openApp, openRun, reload, run, state } from '../support/app'
import { pass } from '../support/frames'
import { defended } from '../support/games'
import { button, click, dialog, dialogsClosed, press, user } from '../support/player'

describe('the menu', () => {
  test('a new game with a seed opens that island, in the chosen mode', async () => {
    await openApp()
    expect(screen.queryByText('Continue')).toBeNull()
    await press('New game')
    await user.click(screen.getByLabelText('Practice'))
    await user.type(screen.getByLabelText('Seed'), ' vega {Enter}')
    expect(await screen.findByText('Place 5 more stones')).toBeVisible()
    expect(run()).toEqual(aRun({ mode: 'practice', seed: 'vega' }).run)
  })

  test('without a seed each new game gets its own', async () => {
    await openApp()
    const seeds = []
    for (let game = 0; game < 2; game++) {
      await press('New game')
      await press('Start')
      seeds.push(run().settings.seed)
      await goBack()
    }
    expect(seeds[0]).toMatch(/^[a-z0-9]{6}$/)
    expect(seeds[1]).not.toBe(seeds[0])
  })

  test('Continue describes the stored run and returns to it', async () => {
    await openApp({}, defended.atWave(4).player({ health: 80 }))
    await reload()
    await press('Continue Classic · wave 4 · health 80')
    expect(await screen.findByText('Wave 4/10')).toBeVisible()
  })

  test('a lost run is not offered', async () => {
    await openApp({}, defended.skipWave({ health: 0 }))
    expect(button('New game')).toBeVisible()
    expect(screen.queryByText('Continue')).toBeNull()
  })

  test('the backdrop closes a dialog, but a selection dragged out onto it does not', async () => {
    history.replaceState(null, '', '#/new')
    await openApp()
    const overlay = required(dialog('New game').parentElement ?? undefined)
    await user.pointer([
      { keys: '[MouseLeft>]', target: screen.getByLabelText('Seed') },
      { keys: '[/MouseLeft]', target: overlay },
    ])
    expect(dialog('New game')).toBeVisible()
    await user.click(overlay)
    expect(screen.queryByRole('dialog')).toBeNull()
  })
})

describe('Back and reload', () => {
  test('Back closes one screen at a time, down to the menu', async () => {
    await openRun(defended)
    await press('Menu')
    await press('How to play')
    await goBack()
    expect(dialog('Pause')).toBeVisible()
    await goBack()
    expect([address(), screen.queryByRole('dialog')]).toEqual(['/game', null])
    await goBack()
    expect(button(/Continue/)).toBeVisible()
  })

  test('Back does not reopen a dialog that was closed', async () => {
    await openRun(defended)
    await press('Recipe book')
    await press('Close')
    await dialogsClosed()
    await goBack()
    expect(button(/Continue/)).toBeVisible()
  })

  test('closing a dialog twice in a hurry goes back once', async () => {
    await openRun(defended)
    await press('Menu')
    const back = vi.spyOn(history, 'back')
    const resume = button('Resume')
    fireEvent.click(resume)
    fireEvent.click(resume)
    await dialogsClosed()
    expect(back).toHaveBeenCalledOnce()
  })

  test('Back answers an open question with no', async () => {
    await openRun(defended)
    click(1, 0, { button: 'secondary' })
    expect(dialog('Remove Ruby?')).toBeVisible()
    await goBack()
    await press(/Continue/)
    expect(screen.queryByRole('dialog')).toBeNull()
    expect(run()).toEqual(defended.run)
  })

  test('a wave left by Back waits at its tick, after Continue and after a reload', async () => {
    await openRun(defended.endBuild())
    await press('Start wave 1')
    pass(2)
    await goBack()
    await press(/Continue/)
    pass(1)
    expect(state().battle.tick).toBe(60)
    await reload()
    expect(state().battle.tick).toBe(60)
  })

  test('a reload returns to the same screen of the same run', async () => {
    await openRun(defended)
    await press('Recipe book')
    await reload()
    expect(dialog('Recipe book')).toBeVisible()
    expect(run()).toEqual(defended.run)
  })

  test('a dialog reached by its address closes to the game, not out of it', async () => {
    history.pushState(null, '', '#/game/pause')
    await openApp({}, defended)
    await press('Close')
    expect(address()).toBe('/game')
  })

  test.each([
    ['/game/pause', '/', undefined],
    ['/nowhere', '/', defended],
    ['/game/nowhere', '/game', defended],
  ])('%s, with nothing to show, leads to %s', async (typed, shown, built) => {
    history.replaceState(null, '', `#${typed}`)
    await openApp({}, built)
    expect(address()).toBe(shown)
  })
})
