import { readFileSync } from 'node:fs'
import { act, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { achievementsSlice, toastShown } from '../../../../src/client/features/profile/achievementsSlice'
import { careerAdvanced, careerImported } from '../../../../src/client/features/profile/careerActions'
import { achievementAbout } from '../../../../src/client/features/profile/wording'
import { LANGUAGES } from '../../../../src/client/platform/i18n'
import { ACHIEVEMENTS } from '../../../../src/content/achievements'
import { CAMPAIGN_ROSTER } from '../../../../src/content/waves'
import { decodeProfile } from '../../../../src/save/profileFile'
import { afterWave, reached } from '../../../profile/careers'
import { aRun } from '../../../support/aRun'
import { address, openApp, openRun, state } from '../../support/app'
import { downloadedBy } from '../../support/downloads'
import { pass } from '../../support/frames'
import { defended } from '../../support/games'
import { dialog, fact, press, user } from '../../support/player'
import { gameTexts } from '../../support/texts'

const fixture = readFileSync('tests/fixtures/profile-v1.json', 'utf8')
const item = (name: string): HTMLElement => screen.getByRole('listitem', { name })
const importProfile = async (text: string): Promise<void> =>
  user.upload(await screen.findByLabelText('Import profile'), new File([text], 'profile.json'))

async function openFixture(): Promise<void> {
  await openApp()
  await press('Profile')
  await importProfile(fixture)
  await screen.findByText(/^The profile was merged/)
}

describe('the achievements slice', () => {
  const { reducer } = achievementsSlice
  const won = afterWave(reached(aRun(), 10, { leaks: 1, crafted: ['JADE'] }))

  test('queues a toast for each one that play earns, once', () => {
    const earned = reducer(undefined, careerAdvanced(won))
    expect(earned.toasts).toEqual(['firstLight', 'oniSlayer'])
    expect(reducer(reducer(earned, toastShown()), careerAdvanced(won)).toasts).toEqual(['oniSlayer'])
  })

  test('announces none that came in a file', () => {
    expect(reducer(undefined, careerImported(won))).toEqual({ standings: won.achievements, toasts: [] })
  })
})

test.each(LANGUAGES)('every achievement has its name and its numbers in %s', async (language) => {
  const t = (await gameTexts(language)).getFixedT(language, 'profile')
  for (const achievement of ACHIEVEMENTS) {
    const text = t(`achievement.${achievement.id}.name`) + achievementAbout(t, achievement)
    expect(text).not.toMatch(/[{}]|achievement\.|NaN/)
  }
})

describe('in play', () => {
  test('an achievement is announced, and the toast goes by itself', async () => {
    await openRun(defended.endBuild())
    await press('Start wave 1')
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    pass(30)
    expect(screen.getByText('First light')).toBeVisible()
    act(() => void vi.advanceTimersByTime(3500))
    expect(screen.queryByText('First light')).toBeNull()
  })

  test('the summary of a lost run shows its record and what it earned', async () => {
    await openRun(reached(aRun(), 11).endBuild())
    await press('Start wave 11')
    pass(90)
    expect(screen.getByText('A new record: 10 waves')).toBeVisible()
    expect(screen.getByRole('list', { name: 'Earned in this run' })).toHaveTextContent('Oni, begone')
    await press('Watch the replay')
    expect(address()).toBe('/replay/present/1')
  })

  test('the summary of Practice says that it earns nothing', async () => {
    await openRun(aRun({ mode: 'practice' }).skipWave({ health: 0 }))
    expect(screen.getByText('Practice earns no records or achievements.')).toBeVisible()
  })

  test('a run that a new game pushes aside goes into the history', async () => {
    await openApp({}, reached(defended, 4))
    await press('New game')
    await press('Start')
    expect(state().profile.data.history).toMatchObject([{ id: 'test-run', waves: 3, health: 100 }])
  })
})

describe('the profile screen', () => {
  test('shows an imported profile, which a second import leaves as it is', async () => {
    await openFixture()
    await importProfile(fixture)
    expect(item('Campaign · Normal')).toHaveTextContent('2 waves, health 100')
    expect(item('Campaign · Hard')).toHaveTextContent('No record yet')
    expect(fact('Enemies defeated', dialog('Profile'))).toEqual(['12'])
    const { text } = await downloadedBy(() => press('Export profile'))
    expect(decodeProfile(text)).toEqual(decodeProfile(fixture))

    await user.click(screen.getByRole('radio', { name: 'Achievements' }))
    expect(item('First light')).toHaveTextContent('Earned on Jul 7, 2026')
    expect(item('Night watch')).toHaveTextContent('12 / 500')
  })

  test('a past run can be exported, watched and played again', async () => {
    await openFixture()
    await user.click(screen.getByRole('radio', { name: 'History' }))
    expect(screen.getByRole('listitem')).toHaveTextContent('Unfinished · 2 waves, health 100')
    expect((await downloadedBy(() => press('Export the replay'))).text).toContain('"format":"tanabata-replay"')
    await press('Watch')
    expect(address()).toBe('/replay/run-first/1')
    act(() => history.back())
    await user.click(await screen.findByRole('button', { name: 'Play this seed' }))
    await waitFor(() => expect(screen.getByLabelText('Seed')).toHaveValue('vega'))
  })

  test('a file of another kind is refused with the cause', async () => {
    await openApp()
    await press('Profile')
    await importProfile('{"format":"tanabata-save"}')
    expect(await screen.findByRole('alert')).toHaveTextContent(
      'The file is a save, not a profile. Nothing was changed.',
    )
  })
})

describe('the bestiary', () => {
  test('has every creature, and tells nothing of one that was not met', async () => {
    await openApp()
    await press('Bestiary')
    expect(await screen.findAllByRole('radio', { name: /Not met yet/ })).toHaveLength(CAMPAIGN_ROSTER.length)
    await user.click(screen.getByLabelText('Wave 14: Not met yet'))
    expect(screen.getByRole('article')).toHaveTextContent(
      /^Not met yetWave 14Reach wave 14 of the campaign to meet it.$/,
    )
  })

  test('opens from the pause screen on the latest creature, with its numbers, traits and counter', async () => {
    await openRun(reached(aRun({ mode: 'campaign' }), 14).endBuild())
    await press('Start wave 14')
    await press('Menu')
    await press('Bestiary')
    const page = await screen.findByRole('article', { name: 'Bat' })
    expect(dialog('Bestiary')).toHaveTextContent(`Met: 14 of ${CAMPAIGN_ROSTER.length}`)
    expect(fact('Hexes per second', page)).toEqual(['2.3'])
    expect(within(page).getByText('Flying').parentElement).toHaveTextContent('Roost')

    await user.click(screen.getByLabelText(/^Wave 7:/))
    const armoured = screen.getByRole('article')
    expect([fact('Health', armoured)[0], ...fact('Physical armour', armoured)]).toEqual(['240', '80'])
    expect(armoured).toHaveTextContent('Magical damage: it is weak to it.')
  })
})
