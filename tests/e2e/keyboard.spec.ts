import { expect, type Locator, type Page } from '@playwright/test'
import { SMALL_DESKTOP, test } from './Player'

test.use(SMALL_DESKTOP)

const MOST_TABS = 30

async function keys(page: Page, ...codes: string[]) {
  for (const code of codes) await page.keyboard.press(code)
}

async function tabTo(target: Locator) {
  await expect(target).toBeVisible()
  const isFocused = () => target.evaluate((element) => element === document.activeElement)
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) await target.page().keyboard.press('Tab')
  await expect(target).toBeFocused()
}

test('the keyboard alone plays a round from the menu, and always has the focus somewhere', async ({ player, page }) => {
  const news = page.getByRole('log', { name: player.t('access:news') })
  const cursor = page.getByRole('log', { name: player.t('access:cursor') })

  await test.step('start a game', async () => {
    await page.goto('/')
    await tabTo(player.button('menu.newGame'))
    await keys(page, 'Enter')
    await tabTo(page.getByRole('radio', { checked: true }).first())
    const classic = page.getByRole('radio', { name: player.t('content:mode.classic.name') })
    while (!(await classic.isChecked())) await keys(page, 'ArrowDown')
    await tabTo(page.getByLabel(player.t('menu.seed')))
    await page.keyboard.type('star129')
    await keys(page, 'Enter')
    await expect(player.board).toBeFocused()
    await expect(page).toHaveTitle(/Wave 1, Build/)
    await player.locate(0, 0)
  })

  await test.step('place five stones and keep one', async () => {
    await keys(page, 'BracketRight')
    await expect(cursor).toContainText('The miner will tap')
    await keys(page, 'Enter')
    await expect(news).toContainText('New stone: Miner.')
    await keys(page, 'ArrowUp', 'Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter')
    await expect(news).toContainText('Keep 1 stone.')
    await keys(page, 'BracketRight', 'Enter')
    await expect(cursor).toContainText('Ruby, powered, kept')
  })

  await test.step('a dialog traps the focus, and gives it back', async () => {
    await keys(page, 'Escape', 'Escape')
    await tabTo(player.button('settings.title'))
    await keys(page, 'Enter')
    const settings = page.getByRole('dialog', { name: player.t('settings.title') })
    await tabTo(player.button('common.close', {}, settings))
    await keys(page, 'Shift+Tab')
    await expect(settings.locator(':focus')).toHaveCount(1)
    await keys(page, 'Escape')
    await expect(player.button('settings.title')).toBeFocused()
    await keys(page, 'Escape')
    await expect(player.board).toBeFocused()
  })

  await test.step('fight the wave', async () => {
    await keys(page, 'KeyF', 'KeyF', 'Space')
    await expect(news).toContainText('Wave 1 attacks')
    await player.waitFor(player.button('step.placeMore', { count: 5 }))
    await expect(news).toContainText('Build for wave 2.')
  })

  await test.step("the browser's Back closes the pause screen, then leaves the game", async () => {
    await keys(page, 'Escape')
    await expect(page.getByRole('dialog', { name: player.t('hud.pause') })).toBeVisible()
    await page.goBack()
    await expect(page.getByRole('dialog')).toBeHidden()
    await page.goBack()
    await expect(page.getByRole('button', { name: player.t('menu.continue') })).toBeFocused()
  })
})
