import { expect } from '@playwright/test'
import { required } from '../../src/lib/required'
import { boardShare, LEAST_BOARD_SHARE } from './boardShare'
import { faultsAt } from './faultsAt'
import { holdFrames, settle } from './frames'
import { layoutFaults } from './layoutFaults'
import { PHONE, test } from './Player'
import { BOARD_STATES, MAIN_SCREENS, SIZES } from './screens'

test.describe('a phone', () => {
  test.use(PHONE)

  test('the checks find each kind of fault', async ({ player, page }) => {
    await BOARD_STATES.firstRound(player)
    await holdFrames(page)
    const spoilt = async <Result>(css: string, measure: () => Result) => {
      const sheet = await page.addStyleTag({ content: css.replaceAll(';', ' !important;') })
      await settle(page)
      const result = await page.evaluate(measure)
      await sheet.evaluate((element: Element) => element.remove())
      return result
    }

    expect(await faultsAt(page)).toEqual([])
    for (const [fault, css] of [
      ['overflow', 'header { translate: 30px; }'],
      ['overflow', ':root { --safe-top: 30px; } header { padding-top: 0; }'],
      ['clipped text', 'p span { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }'],
      ['clipped text', 'p { height: 8px; min-height: 0; overflow: hidden; }'],
      ['overlap', 'header button:first-child { margin-right: -20px; }'],
      ['small target', 'header { --target: 43px; }'],
    ]) {
      expect(await spoilt(css, layoutFaults), css).toContainEqual(expect.stringMatching(`^${fault}:`))
    }
    const veil = 'header { position: fixed; height: 45vh; opacity: 0.5; pointer-events: none; }'
    expect(await spoilt(veil, boardShare)).toBeLessThan(0.55)
  })

  test('a tip leaves a small phone its share of the board', async ({ player, page }) => {
    await page.addInitScript(() => localStorage.setItem('tanabata.learning', '{}'))
    await page.setViewportSize(SIZES.smallPhone)
    for (const reach of [MAIN_SCREENS.battle, BOARD_STATES.riverWarned, BOARD_STATES.practice]) {
      await reach(player)
      await expect(page.getByRole('note')).toBeVisible()
      await expect.poll(() => page.evaluate(boardShare)).toBeGreaterThanOrEqual(LEAST_BOARD_SHARE)
    }
  })

  test('turned in mid-wave, it fights on with the board at the new size', async ({ player, page }) => {
    await MAIN_SCREENS.battle(player)
    await player.press('step.resume')
    const experience = page.getByRole('meter', { name: player.t('hud.experience') })

    for (const size of [SIZES.sideways, SIZES.phone]) {
      await page.setViewportSize(size)
      await expect.poll(() => player.board.locator('canvas').boundingBox()).toMatchObject(size)
      const before = await experience.getAttribute('aria-valuenow')
      await expect(experience).not.toHaveAttribute('aria-valuenow', String(before))
      await expect(player.button('step.pause')).toHaveText(player.t('step.pause'))
      expect(await faultsAt(page)).toEqual([])
    }
  })

  test('a long press names a control without pressing it', async ({ player, page }) => {
    await BOARD_STATES.firstRound(player)
    const { x, y } = required((await player.button('hud.menu').boundingBox()) ?? undefined)
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 22, y: y + 22 }] })
    await expect(page.getByRole('tooltip')).toHaveText(player.t('hud.menu'))
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expect(page.getByRole('tooltip')).toBeHidden()
    await expect(page.getByRole('dialog')).toBeHidden()
  })
})
