import { expect, type Page } from '@playwright/test'
import { test } from './Player'

declare global {
  interface Window {
    ear?: AnalyserNode
  }
}

/** Puts an analyser between the game and the speakers. */
function listenIn() {
  window.AudioContext = class extends AudioContext {
    get destination() {
      window.ear ??= new AnalyserNode(this, { fftSize: 32_768 })
      window.ear.connect(super.destination)
      return window.ear as unknown as AudioDestinationNode
    }
  }
}

const heard = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() => {
      if (!window.ear) return 'not started'
      if (window.ear.context.state !== 'running') return window.ear.context.state
      const samples = new Float32Array(window.ear.fftSize)
      window.ear.getFloatTimeDomainData(samples)
      return samples.some((sample) => Math.abs(sample) > 0.01) ? 'sound' : 'quiet'
    }),
  )

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)

test.use({ viewport: { width: 400, height: 640 }, locale: 'en-GB', fullRate: true })

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'by touch' : 'by mouse', () => {
    test.use({ hasTouch })

    test('sound starts with the first press, and stops when muted or hidden', async ({ player, page }) => {
      const warnings: string[] = []
      page.on('console', (message) => message.text().includes('AudioContext') && warnings.push(message.text()))
      await page.addInitScript(listenIn)
      await page.goto('/')
      await expect(player.button('settings.title')).toBeVisible()
      await heard(page).toBe('not started')

      await player.press('settings.title')
      await heard(page).toBe('sound')
      await setHidden(page, true)
      await heard(page).toBe('suspended')
      await setHidden(page, false)
      await heard(page).toBe('sound')

      const control = page.getByRole('group', { name: player.t('settings.sound') })
      await page.keyboard.press('F8')
      await heard(page).toBe('suspended')
      await expect(control.getByLabel(player.t('settings.off'))).toBeChecked()
      await player.hit(control.getByLabel(player.t('settings.on')))
      await heard(page).toBe('sound')
      expect(warnings).toEqual([])
    })
  })
}

test('with the music at zero, the effects slider plays its sample', async ({ player, page }) => {
  await page.addInitScript(listenIn)
  await page.goto('/#/settings')
  await page.getByLabel(player.t('settings.music')).press('Home')
  await heard(page).toBe('quiet')
  await page.getByLabel(player.t('settings.effects')).press('End')
  await heard(page).toBe('sound')
})

test('a browser without Web Audio plays on in silence', async ({ player, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'AudioContext'))
  await page.goto('/#/settings')
  const control = page.getByRole('group', { name: player.t('settings.sound') })
  await expect(control).toBeVisible()
  await page.keyboard.press('F8')
  await expect(control.getByLabel(player.t('settings.off'))).toBeChecked()
})
