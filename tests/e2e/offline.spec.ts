import { expect, type Page } from '@playwright/test'
import { WHOLE_BROWSER } from './browsers'
import { Player, test as base } from './Player'
import { Site } from './Site'

const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site()
    await site.start()
    await use(site)
    site.stop()
  },
  baseURL: ({ site }, use) => use(site.origin),
})

test.use({ viewport: { width: 800, height: 560 }, locale: 'en-GB', serviceWorkers: 'allow' })
// The headless shell installs no apps, and so finds no bar to installing any.
test.use({ launchOptions: WHOLE_BROWSER })

async function visit(player: Player) {
  await player.page.goto(Site.PATH)
  // The worker first downloads the whole game.
  await player.waitFor(player.text('access:offline.ready'))
}

async function startRun(player: Player) {
  await player.page.goto(`${Site.PATH}#/new`)
  await player.hit(player.page.getByRole('radio', { name: player.t('content:mode.classic.name') }))
  await player.page.getByLabel(player.t('menu.seed')).fill('star129')
  await player.press('menu.start')
  await player.place(-1, 1)
  await expect(player.stone('MINER')).toBeVisible()
}

async function barsToInstalling(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors')
  // Every test runs in a private window, where no app can be installed.
  return installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')
}

/** As when the player comes back to the tab. */
const returnTo = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

test('after one visit the game can be installed, and plays with its server gone', async ({ player, page, site }) => {
  await visit(player)
  expect(await barsToInstalling(page)).toEqual([])
  const devtools = await page.context().newCDPSession(page)
  const { errors, manifest } = await devtools.send('Page.getAppManifest')
  expect([errors, manifest.startUrl]).toEqual([[], site.origin + Site.PATH])
  const ofTheServer = await page.context().newPage()
  expect((await ofTheServer.goto(`${Site.PATH}api/rooms`))?.status()).toBe(404)
  expect(await barsToInstalling(ofTheServer)).toContain('no-manifest')
  await ofTheServer.close()

  site.stop()
  await devtools.send('Network.clearBrowserCache')
  await page.goto(`${Site.PATH}?from=a-friend#/sand`)
  await expect(player.board, "the sandbox's worker answers").toHaveAttribute('aria-busy', 'false')
  await startRun(player)
  for (const [q, r] of [
    [0, 1],
    [1, 1],
    [0, 0],
    [1, 0],
  ])
    await player.place(q, r)
  await player.hit(player.stone('TA'))
  await player.hurry()
  await player.press('step.startWave', { wave: 1 })
  await player.waitFor(player.button('step.placeMore', { count: 5 }))

  await player.press('hud.menu')
  await player.press('settings.title')
  await player.hit(page.getByRole('radio', { name: 'Русский' }))
  const russian = new Player(page, 'ru', false)
  await russian.press('common.close')
  await russian.press('profile:bestiary.title')
  await expect(page.getByRole('dialog', { name: russian.t('profile:bestiary.title') })).toBeVisible()
})

test('an update is asked about, keeps the run and reloads no other tab', async ({ player, page, context, site }) => {
  await visit(player)
  await startRun(player)
  const other = new Player(await context.newPage(), 'en', false)
  await other.page.goto(`${Site.PATH}#/game`)
  await expect(other.text('otherTab.title')).toBeVisible()

  site.release(player.t('advice.placeStone'), 'Advice of the new version.')
  await returnTo(page)
  await expect(player.text('access:offline.waiting')).toBeVisible()
  await expect(other.text('access:offline.waiting')).toBeVisible()
  await player.place(0, 1)
  await expect(player.text('advice.placeStone')).toBeVisible()

  await player.press('access:offline.update')
  await expect(page.getByText('Advice of the new version.')).toBeVisible()
  await expect(player.stone('TA')).toBeVisible()
  // A tab that had reloaded would have nothing to say.
  await expect(other.text('access:offline.active')).toBeVisible()
})
