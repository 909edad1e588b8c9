import { act, screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { aMatch, type TestMatch } from '../../../support/aMatch'
import { button, click, dialog, dialogsClosed, press, user } from '../../support/player'
import { scene } from '../../support/Scene'
import { shownAt, shownTick, sitAt } from './seated'

/** With no towers, a wave takes minutes to walk the field. */
const inWave = (server: TestMatch = aMatch('survivor', 2).cleared()) => server.skip(...server.alive).pass(3000)
const fortified = () => aMatch('survivor', 2).cleared().fortify(0)

/** The client draws too few frames ever to catch up, until the server's battle is over. */
function lagToTheEnd(server: TestMatch, draw: (seconds: number) => void): void {
  server.pass(1000)
  while (server.statuses[0] === 'fighting') {
    draw(0.75)
    server.pass(1000)
  }
}

function hideTab(hidden: boolean): void {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden)
  act(() => void document.dispatchEvent(new Event('visibilitychange')))
}

describe('the battle', () => {
  test('runs at the match’s speed, whatever dialog is open and key is pressed', async () => {
    const { live } = await sitAt(inWave(aMatch('survivor', 2, { speed: 2 }).cleared()))
    await user.keyboard(' f{F9}')
    await press('Menu')
    live(3)
    expect(shownTick()).toBe(3 * 2 * 30)
    expect(scene().paused).toBe(false)
  })

  test('closes a small gap by playing at most half as fast again', async () => {
    const server = inWave()
    const { draw, live } = await sitAt(server)
    server.pass(1500)
    draw(1)
    expect(shownTick()).toBe(45)
    server.pass(1000)
    live(10)
    expect(shownTick()).toBeCloseTo(12.5 * 30, -0.5)
  })

  test('is joined at the server’s tick in mid-wave, with no start announced', async () => {
    const { heard } = await sitAt(inWave().pass(20_000))
    expect(shownTick()).toBe(600)
    expect(heard.run).toEqual([])
  })

  test('skips what a hidden tab has missed, in silence', async () => {
    const server = inWave(fortified())
    const { heard, draw } = await sitAt(server)
    hideTab(true)
    server.pass(5000)
    hideTab(false)
    draw(0.25)
    expect(shownTick()).toBe(157)
    expect(scene().battle?.battle.kills).toBeGreaterThan(0)
    expect(heard.battle).toEqual([])
  })

  test('freezes without a connection, and then goes to the server’s tick', async () => {
    const server = inWave()
    const { link, live, draw } = await sitAt(server)
    live(2)
    link.lose()
    live(8)
    expect(shownTick()).toBe(60)
    expect(screen.getByRole('alert')).toHaveTextContent('Reconnecting…')
    link.comeBack()
    draw(0.25)
    expect(shownTick()).toBe(307)
    expect(screen.queryByRole('alert')).toBeNull()
  })

  test('stands still, and says why, while the server has paused the match', async () => {
    const { link, live, draw } = await sitAt(inWave())
    live(2)
    link.pause(true)
    draw(2)
    expect(shownTick()).toBe(60)
    expect(screen.getByRole('alert')).toHaveTextContent('The match is paused.')
    link.pause(false)
    live(1)
    expect(shownTick()).toBe(90)
    expect(screen.queryByRole('alert')).toBeNull()
  })

  test('goes back with a server that has resumed from an earlier tick', async () => {
    const server = inWave()
    const stored = server.match
    const { link, live, draw } = await sitAt(server)
    live(5)
    link.lose()
    server.match = stored
    link.comeBack()
    draw(0.25)
    expect(shownTick()).toBe(7)
  })

  test('is seen to its end when slightly behind, and then the board waits, locked', async () => {
    const server = inWave(fortified())
    const { link, heard, live, draw } = await sitAt(server)
    lagToTheEnd(server, draw)
    expect(scene().battle).toBeDefined()
    expect(heard.run).toEqual([])
    live(2)
    expect(scene().battle).toBeUndefined()
    expect(heard.battle.filter((type) => type === 'killed')).toHaveLength(10)
    expect(heard.run.filter((type) => type === 'waveCleared')).toHaveLength(1)
    expect(screen.getByRole('status')).toHaveTextContent('Waiting for Hikoboshi')
    click(2, 2)
    expect(link.getState().unanswered).toEqual([])
  })

  test('gives way to the next round if no frames come to finish it', async () => {
    const server = inWave(fortified())
    const { heard, draw, stall } = await sitAt(server)
    lagToTheEnd(server, draw)
    expect(scene().battle).toBeDefined()
    stall(3)
    server.pass(3000)
    expect(scene().battle).toBeUndefined()
    expect(heard.run).toContain('waveCleared')
  })
})

describe('a player who is out', () => {
  const trio = () => aMatch('survivor', 3).cleared().fortify(1).fortify(2).tower(1, 'TA', 5, 5).tower(2, 'NI', 5, 5)

  test('sees their place, then watches a rival from the next wave, and switches by the strip', async () => {
    const server = trio()
    const { link, live } = await sitAt(server)
    await press('Menu')
    await press('Surrender')
    await press('Surrender', dialog('Surrender?'))
    link.deliver()
    await press('Watch the rest', await screen.findByRole('dialog', { name: 'You are out: place 3 of 3' }))
    await dialogsClosed()
    expect(screen.getByRole('status')).toHaveTextContent('Their board comes as the next wave starts')
    expect(shownAt(5, 5)).toBeUndefined()

    server.skip(1, 2).pass(3000)
    live(2)
    expect([shownAt(5, 5)?.kind, shownTick()]).toEqual(['TA', 60])
    await press(/^Magpie/)
    expect([shownAt(5, 5)?.kind, shownTick()]).toEqual(['NI', 60])
    expect(button(/^Magpie/)).toBePressed()
    click(5, 5)
    expect(screen.getByRole('region', { name: 'Sapphire I' })).toBeVisible()
    await user.keyboard('{Delete}j')
    expect(link.getState().unanswered).toEqual([])
  })

  test('is told of to the others, who get the results when the last rival goes', async () => {
    const server = trio()
    await sitAt(server)
    expect(screen.queryByRole('button', { name: /^Magpie/ })).toBeNull()
    server.ask(2, { type: 'surrender' })
    expect(screen.getByText('Magpie has surrendered.')).toBeVisible()
    expect(screen.queryByText('The results')).toBeNull()
    server.skip(0, 1).pass(3000).ask(1, { type: 'surrender' })
    expect(screen.getByText('The results')).toBeVisible()
    expect(screen.getByRole('img', { name: 'You, health 100, won' })).toBeVisible()
    expect(screen.getByRole('img', { name: 'Magpie, out' })).toBeVisible()
  })
})
