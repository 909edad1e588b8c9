import { screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { parseSeedLink, seedUrl } from '../../../src/client/features/menu/seedLink'
import { openSaveShelf } from '../../../src/client/platform/saveShelf'
import { encodeProfile } from '../../../src/save/profileFile'
import { afterWave, reached } from '../../profile/careers'
import { aRun } from '../../support/aRun'
import { openApp, run } from '../support/app'
import { dialog, press, user } from '../support/player'

const choose = (name: string): Promise<void> => user.click(screen.getByRole('radio', { name }))

async function openAt(path: string): Promise<void> {
  history.replaceState(null, '', `#${path}`)
  await openApp()
}

/** Late on 7 July in UTC, when it is the 8th further east. */
const onTanabata = (): void => void vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-07-08T08:30+09:00') })

test('the campaign on Normal is the default, and only the campaign has a difficulty', async () => {
  await openAt('/new')
  expect(screen.getAllByRole('radio', { checked: true }).map((radio) => radio.parentElement?.textContent)).toEqual([
    'Campaign',
    'Meadow',
    'Normal',
  ])
  await choose('Hard')
  await choose('Classic')
  expect(screen.queryByRole('radio', { name: 'Hard' })).toBeNull()
  await press('Start')
  expect(run().settings).toMatchObject({ mode: 'classic', difficulty: 'normal' })
})

test("the Daily is of the UTC date, on Normal, and shows today's best", async () => {
  onTanabata()
  const career = afterWave(reached(aRun({ mode: 'daily', seed: 'daily-2026-07-07' }), 13), { health: 0 })
  await openSaveShelf().write(['profile', { text: encodeProfile(career), savedAt: 1 }])
  await openAt('/new')
  await choose('Easy')
  await choose('Daily')
  expect(dialog('New game')).toHaveTextContent(/The island of July 7, 2026.*Today's best: 12 waves/)
  await press('Start')
  expect(run().settings).toEqual({ mode: 'daily', difficulty: 'normal', seed: 'daily-2026-07-07' })
})

describe('seed links', () => {
  test.each(['vega', ' 100% / a?b#c&d ', '%41', '..', 'Млечный Путь 星 🎋'])(
    'one to "%s" starts that very run',
    async (seed) => {
      const settings = { mode: 'campaign', difficulty: 'hard', seed } as const
      await openAt(new URL(seedUrl(settings)).hash.slice(1))
      await press('Start')
      expect(run().settings).toEqual(settings)
    },
  )

  test.each([
    ['chess/hard/vega', ['mode']],
    ['campaign/brutal/vega', ['difficulty']],
    ['campaign/hard', ['seed']],
    ['campaign/hard/%D0', ['seed']],
    [`classic/normal/${'x'.repeat(201)}`, ['longSeed']],
    ['daily/normal/vega', ['day']],
    ['daily/normal/daily-2026-02-30', ['day']],
    ['daily/normal/daily-2026-07-08', ['day']],
    ['daily/normal/daily-2026-07-07', []],
    ['', ['mode', 'seed']],
  ])('%s has the problems %j', (path, problems) => {
    onTanabata()
    expect(parseSeedLink(`#/play/${path}`).problems).toEqual(problems)
  })

  test('a bad value is explained, and the rest is filled in', async () => {
    await openAt('/play/campaign/brutal/vega')
    expect(screen.getByRole('alert')).toHaveTextContent('The link names an unknown difficulty')
    expect(screen.getByLabelText('Seed')).toHaveValue('vega')
  })

  test('a link is copied, or shown where there is no clipboard', async () => {
    await openAt('/play/classic/normal/vega')
    const writeText = vi.fn(() => Promise.resolve())
    const clipboard = vi.spyOn(navigator, 'clipboard', 'get').mockReturnValue({ writeText } as unknown as Clipboard)
    await press('Copy a link to this seed')
    await screen.findByText('Link copied')
    expect(writeText).toHaveBeenCalledWith(location.href)

    clipboard.mockReturnValue(undefined as unknown as Clipboard)
    await press('Link copied')
    expect(await screen.findByLabelText('Copy this link')).toHaveValue(location.href)
  })
})
