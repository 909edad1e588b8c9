import { act, screen, waitFor } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import { play } from '../../../../src/client/features/run/runThunks'
import { takeOverTab } from '../../../../src/client/features/saves/saveThunks'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { claimTab, type TabClaim } from '../../../../src/client/platform/tabClaim'
import { hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import type { Run } from '../../../../src/rules/run'
import { encodeSave } from '../../../../src/save/saveFile'
import { loaded } from '../../../save/games'
import { aRun } from '../../../support/aRun'
import { openApp, openRun, reload, run, state } from '../../support/app'
import { downloadedBy } from '../../support/downloads'
import { pass } from '../../support/frames'
import { aLoneTab, defended, gameOf } from '../../support/games'
import { button, click, press } from '../../support/player'

const FULL = new DOMException('', 'QuotaExceededError')
const good = { text: encodeSave(gameOf(defended)), savedAt: 1 }
const bad = { text: good.text.replace('"TA"', '"T@"'), savedAt: 2 }

const stored = async (key: string): Promise<Run> => loaded(required(await openSaveShelf().read(key)).text).run
const storedTexts = async (): Promise<string[]> => (await openSaveShelf().list()).map(([, { text }]) => text)

test('Saves: a reload gives the same stones', async () => {
  await openRun(aRun())
  click(1, 3)
  click(2, 3)
  await reload()
  for (const q of [3, 4, 5]) click(q, 3)
  expect(run()).toEqual([1, 2, 3, 4, 5].reduce((built, q) => built.place(q, 3), aRun()).run)
})

test('a running wave is saved every two seconds', async () => {
  const tick = async () => loaded(required(await openSaveShelf().read('autosave')).text).tick
  vi.useFakeTimers({ toFake: ['Date'] })
  await openRun(defended.endBuild())
  await press('Start wave 1')
  pass(1.5)
  expect(await tick()).toBe(0)
  vi.setSystemTime(Date.now() + 2000)
  pass(0.25)
  expect(await tick()).toBe(52)
})

describe('Saves: storage that fails', () => {
  test('when full, it says so, plays on, offers an export, and recovers', async () => {
    const shelf = openSaveShelf()
    await openRun(defended, { shelf })
    const write = vi.spyOn(shelf, 'write').mockRejectedValue(FULL)
    click(3, 3)
    expect(await screen.findByRole('alert')).toHaveTextContent("The browser's storage is full")
    click(4, 3)
    const { text } = await downloadedBy(() => press('Export to a file'))
    expect(loaded(text).run).toEqual(defended.place(3, 3).place(4, 3).run)
    write.mockRestore()
    click(5, 3)
    await waitFor(() => expect(screen.queryByRole('alert')).toBeNull())
    expect(await stored('autosave')).toEqual(run())
  })

  test('when forbidden, it says so, plays on, and offers an export', async () => {
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('', 'SecurityError')
    })
    await openApp()
    expect(screen.getByRole('alert')).toHaveTextContent('The browser does not allow storage')
    await press('New game')
    await press('Start')
    expect(await screen.findByText('Place 5 more stones')).toBeVisible()
    expect(button('Export to a file')).toBeVisible()
  })

  test.each([
    ['Save', 'write'],
    ['Load', 'read'],
  ] as const)('a dismissed warning returns when %s fails', async (action, method) => {
    const shelf = openSaveShelf()
    await shelf.write(['slot:mine', good])
    await openRun(defended, { shelf })
    vi.spyOn(shelf, 'write').mockRejectedValue(FULL)
    click(3, 3)
    await press('Close', await screen.findByRole('alert'))
    await press('Menu')
    await press('Saves')
    await screen.findByText('mine')
    vi.spyOn(shelf, method).mockRejectedValue(FULL)
    await press(action)
    expect(await screen.findByRole('alert')).toBeVisible()
  })

  test('an autosave that could not be read at the start is not overwritten by a new game', async () => {
    const shelf = openSaveShelf()
    await shelf.write(['autosave', good])
    vi.spyOn(shelf, 'read').mockRejectedValueOnce(new DOMException('', 'UnknownError'))
    await openRun(aRun({ seed: 'new' }), { shelf })
    await waitFor(async () => expect(await stored('autosave')).toEqual(run()))
    expect(await storedTexts()).toContain(good.text)
  })
})

describe('Saves: a bad byte', () => {
  test('keeps the last good copy, and the damaged one too', async () => {
    const shelf = openSaveShelf()
    await openRun(defended)
    click(3, 3)
    click(4, 3)
    await shelf.list()
    await shelf.write(['autosave', bad])
    await reload()
    expect(screen.getByText(/the copy before it was loaded.*damaged at “run.board.towers\[1\].kind”/)).toBeVisible()
    expect(run()).toEqual(defended.place(3, 3).run)

    click(5, 3)
    await press('Menu')
    await press('Saves')
    const kept = await screen.findByRole('listitem', { name: 'Autosave that would not open' })
    expect((await downloadedBy(() => press('Export to a file', kept))).text).toBe(bad.text)
  })

  test('with no good copy, it is kept and reported once', async () => {
    await openSaveShelf().write(['autosave', bad])
    await openApp()
    expect(screen.getByText(/^The autosave would not open\. It is kept/)).toBeVisible()
    await reload()
    expect(screen.queryByText(/would not open/)).toBeNull()
    expect(await storedTexts()).toEqual([bad.text])
  })

  test('in full storage, the good copy still opens and the damaged one is not lost', async () => {
    const shelf = openSaveShelf()
    await shelf.write(['autosave', bad], ['backup', good])
    vi.spyOn(shelf, 'write').mockRejectedValueOnce(FULL)
    history.replaceState(null, '', '#/game')
    await openApp({ shelf })
    expect(run()).toEqual(defended.run)
    click(3, 3)
    await waitFor(async () => expect(await stored('autosave')).toEqual(run()))
    expect(await storedTexts()).toContain(bad.text)
  })
})

describe('Saves: two tabs', () => {
  function aTab(): TabClaim {
    const send = vi.spyOn(BroadcastChannel.prototype, 'postMessage')
    const tab = claimTab()
    const channel = send.mock.contexts.at(-1) as BroadcastChannel
    onTestFinished(() => channel.close())
    return tab
  }

  test('one owns the run; the other writes nothing, offers to take over, and carries on', async () => {
    await openRun(defended, { tab: aTab() })
    const { store: second } = await boot({ tab: aTab() })
    await waitFor(() => expect(second.getState().saves.ousted).toBe(true))
    click(3, 3)
    second.dispatch(play({ type: 'place', at: hex(5, 5) }))
    expect(await stored('autosave')).toEqual(defended.place(3, 3).run)

    await act(() => second.dispatch(takeOverTab()))
    expect(await screen.findByText('Open in another tab')).toBeVisible()
    second.dispatch(play({ type: 'place', at: hex(4, 3) }))
    await press('Play here')
    await screen.findByText('Place 3 more stones')
    await waitFor(() => expect(second.getState().saves.ousted).toBe(true))

    // The copy to fall back on must not be from before the other tab's turn.
    click(5, 3)
    await waitFor(async () => expect(await stored('autosave')).toEqual(run()))
    expect((await stored('backup')).board.towers).toContainEqual(expect.objectContaining({ at: hex(4, 3) }))
  })

  test('a tab that is ousted again while it takes over stays out', async () => {
    const tab = aLoneTab()
    const onOusted = vi.spyOn(tab, 'onOusted')
    const shelf = openSaveShelf()
    await openRun(defended, { tab, shelf })
    const [oust] = required(onOusted.mock.lastCall)
    act(oust)
    vi.spyOn(tab, 'owns').mockReturnValue(false)
    const read = vi.spyOn(shelf, 'read').mockImplementation(async () => void oust())
    await press('Play here')
    await act(() => read.mock.results[0]?.value)
    expect(state().saves.ousted).toBe(true)
  })
})
