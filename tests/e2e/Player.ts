import { readdirSync, readFileSync } from 'node:fs'
import { expect, test as base, type BrowserContextOptions, type Locator, type Page } from '@playwright/test'
import { createInstance } from 'i18next'
import type { Career } from '../../src/profile/profile'
import { encodeProfile } from '../../src/save/profileFile'
import { drawNothing, drawSeldom, soundCoarsely } from './frames'

export const DESKTOP = { viewport: { width: 1440, height: 1000 }, locale: 'en-GB' }
/** Quicker to draw in software, for tests that are not about the layout. */
export const SMALL_DESKTOP = { ...DESKTOP, viewport: { width: 1000, height: 640 } }
export const PHONE = { viewport: { width: 390, height: 844 }, locale: 'ru-RU', hasTouch: true, isMobile: true }

const WAVE_TIMEOUT = 150_000

const fileOf = (text: string) => ({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) })

function translator(lng: string) {
  const read = (ns: string) => JSON.parse(readFileSync(`locales/${lng}/${ns}.json`, 'utf8'))
  const namespaces = readdirSync(`locales/${lng}`).map((file) => file.replace('.json', ''))
  const i18n = createInstance()
  const resources = { [lng]: Object.fromEntries(namespaces.map((ns) => [ns, read(ns)])) }
  void i18n.init({
    lng,
    resources,
    defaultNS: 'ui',
    fallbackNS: 'entry',
    initAsync: false,
    interpolation: { escapeValue: false },
  })
  return (key: string, values = {}) => String(i18n.t(key as never, values))
}

/** Plays as a person does: by real clicks or touches, on what is on the screen, in the page's language. */
export class Player {
  readonly t

  constructor(
    readonly page: Page,
    language: string,
    private readonly touch: boolean,
  ) {
    this.t = translator(language)
  }

  get board() {
    return this.page.getByRole('application')
  }

  button(key: string, values = {}, within: Page | Locator = this.page) {
    return within.getByRole('button', { name: this.t(key, values), exact: true }).last()
  }

  text(key: string, values = {}) {
    return this.page.getByText(this.t(key, values), { exact: true }).first()
  }

  stone(kind: string) {
    const tray = this.page.getByRole('group', { name: this.t('hud.stones') })
    return tray.getByRole('button', { name: this.t(`content:tower.${kind}.name`) })
  }

  async hit(target: Locator) {
    await (this.touch ? target.tap() : target.click())
  }

  async press(key: string, values = {}) {
    await this.hit(this.button(key, values))
  }

  async start(seed: string, mode = 'classic') {
    await this.page.goto('/')
    await this.press('menu.newGame')
    await this.hit(this.page.getByRole('radio', { name: this.t(`content:mode.${mode}.name`) }))
    await this.page.getByLabel(this.t('menu.seed')).fill(seed)
    await this.press('menu.start')
    await expect(this.board).toBeVisible()
  }

  /** Imports a save, as a player would from a file. */
  async import(save: string, from = '/saves') {
    await this.page.goto(`/#${from}`)
    await this.page.getByLabel(this.t('saves.import')).setInputFiles(fileOf(save))
  }

  async importProfile(career: Career) {
    await this.page.goto('/#/profile')
    await this.page.getByLabel(this.t('profile:profile.import')).setInputFiles(fileOf(encodeProfile(career)))
    await expect(this.text('profile:profile.imported')).toBeVisible()
  }

  /** Imports a save, and waits for its board. */
  async open(save: string) {
    await this.import(save)
    await this.locate(0, 0)
  }

  /** Where a hex is on the page, once the camera has come to rest. */
  async locate(q: number, r: number, z = 0) {
    const read = () => this.board.evaluate((board: HTMLElement, at) => board.locateHex?.(at), { q, r, z })
    for (let before = await read(); ;) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame))
      const now = await read()
      if (now && before && Math.hypot(now.x - before.x, now.y - before.y) < 0.5) return now
      before = now
    }
  }

  async pick(q: number, r: number, z = 0) {
    const { x, y } = await this.locate(q, r, z)
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y))
  }

  /** A finger aims first, then confirms. */
  async place(q: number, r: number, z = 0) {
    await this.pick(q, r, z)
    if (!this.touch) return
    await expect(this.button('step.placeHere')).toBeVisible()
    await this.pick(q, r, z)
    await expect(this.button('step.placeHere')).toBeHidden()
  }

  async hurry() {
    for (const speed of [1, 2]) await this.press('hud.speed', { speed })
  }

  async waitFor(target: Locator) {
    await expect(target).toBeVisible({ timeout: WAVE_TIMEOUT })
  }

  async snap(name: string) {
    await this.page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: 'disabled' })
  }
}

interface Options {
  /** Whether the board's pixels are filled. In software that takes most of a test's time, so few ask for it. */
  picture: boolean
  /** Whether frames and sound come at their usual rates. Otherwise all the same code runs, at a fraction of the cost. */
  fullRate: boolean
}

type Device = Pick<BrowserContextOptions, 'locale' | 'hasTouch' | 'viewport' | 'isMobile'>

interface Fixtures extends Options {
  /** Seats a player at a page, on light graphics and without tips. */
  equip: (page: Page, device: Device) => Promise<Player>
  player: Player
  /** One more player, with a browser profile of their own. */
  another: (device: Device) => Promise<Player>
}

/** A test fails on any error in a player's console, and on any request to another host. */
export const test = base.extend<Fixtures>({
  picture: [false, { option: true }],
  fullRate: [false, { option: true }],
  equip: async ({ baseURL, picture, fullRate }, use) => {
    const faults: string[] = []
    await use(async (page, { locale, hasTouch = false }) => {
      if (!fullRate) for (const script of [drawSeldom, soundCoarsely]) await page.addInitScript(script)
      if (!picture) await page.addInitScript(drawNothing)
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
      page.on('pageerror', (error) => faults.push(error.message))
      page.on('request', (request) => new URL(request.url()).origin !== baseURL && faults.push(request.url()))
      await page.addInitScript(() => {
        if (location.protocol !== 'http:') return
        localStorage['tanabata.settings'] ??= JSON.stringify({ graphics: 'low' })
        localStorage['tanabata.learning'] ??= JSON.stringify({ tips: 'off' })
      })
      return new Player(page, locale?.startsWith('ru') ? 'ru' : 'en', hasTouch)
    })
    expect(faults).toEqual([])
  },
  player: async ({ page, equip, locale, hasTouch }, use) => use(await equip(page, { locale, hasTouch })),
  another: async ({ browser, equip }, use) => {
    const pages: Page[] = []
    await use(async (device) => {
      const page = await browser.newPage({ hasTouch: false, isMobile: false, ...device })
      pages.push(page)
      return equip(page, device)
    })
    for (const page of pages) await page.close()
  },
})
