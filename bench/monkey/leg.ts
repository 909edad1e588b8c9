import type { Browser, Page } from '@playwright/test'
import { pick, type Random } from '../../src/lib/random'
import { drawNothing, drawSeldom, soundCoarsely } from '../../tests/e2e/frames'
import { Player } from '../../tests/e2e/Player'
import { fixture } from '../mutate/Format'
import { ACTIONS, chooseAction, goTo, type Monkey } from './actions'
import type { Device } from './devices'
import { FatalFault, type Fault } from './faults'
import { mouseHand, touchHand } from './Hand'
import { FILES } from './inputs'
import { hurryFrames, KEEP_NAMES, paintNothing, startWith, watchStores } from './pageScripts'
import type { Start } from './starts'
import type { Tally } from './Tally'
import { unlessHung, Watch } from './Watch'

/** One visit to the game, in a fresh browser profile. */
export interface Leg {
  number: number
  name: string
  start: Start
  device: Device
  language: string
  random: Random
  actions: number
  /** When to stop short, by `Date.now()`. */
  deadline: number
}

export interface Outcome {
  done: number
  /** Each once. */
  faults: Fault[]
  /** Every action and fault, in order. */
  trail: string[]
}

/** After so many actions away from its start the monkey is led back, or all legs would end up alike. */
const MOST_STRAYING = 12
const FRAME_MS = 150

const placeOf = (path: string): string => /^\/(match\/)?[^/]*/.exec(path)?.[0] ?? path

async function openPage(browser: Browser, baseURL: string, { device, language, random }: Leg): Promise<Page> {
  const page = await browser.newPage({
    baseURL,
    locale: language,
    viewport: device.sizes[0],
    hasTouch: device.touch,
    isMobile: device.touch,
    reducedMotion: pick(random, ['reduce', 'no-preference'] as const),
    serviceWorkers: 'block',
    acceptDownloads: false,
  })
  await page.addInitScript(KEEP_NAMES)
  await page.addInitScript(startWith, { graphics: 'low', sound: random() < 0.25 ? 'on' : 'off' } as const)
  await page.addInitScript(drawSeldom, FRAME_MS)
  for (const script of [watchStores, hurryFrames, drawNothing, paintNothing, soundCoarsely]) {
    await page.addInitScript(script)
  }
  page.on('filechooser', (chooser) => {
    const name = pick(random, FILES)
    // The monkey may have closed the dialog by now.
    chooser.setFiles({ name, mimeType: 'application/json', buffer: fixture(name) }).catch(() => undefined)
  })
  return page
}

export async function runLeg(browser: Browser, origin: string, leg: Leg, tally: Tally): Promise<Outcome> {
  const { start, device, language, random } = leg
  const outcome: Outcome = { done: 0, faults: [], trail: [] }
  function report(fault: Fault): void {
    if (outcome.faults.some(({ detail }) => detail === fault.detail)) return
    outcome.faults.push(fault)
    outcome.trail.push(`FAULT ${fault.kind}: ${fault.detail}`)
  }

  const page = await openPage(browser, origin, leg)
  const watch = new Watch(page, report)
  const hand = device.touch ? touchHand(page, await page.context().newCDPSession(page)) : mouseHand(page)
  const monkey: Monkey = { page, hand, device, random, used: new Map(), look: () => watch.look(), report }
  try {
    await start(new Player(page, language, device.touch), String(random()))
    let sight = await watch.look()
    const home = sight.path
    for (let strayed = 0; outcome.done < leg.actions && Date.now() < leg.deadline; outcome.done++) {
      const isAway = home !== '/' && placeOf(sight.path) !== placeOf(home)
      strayed = isAway ? (strayed + 1) % (MOST_STRAYING + 1) : 0
      const name = strayed === MOST_STRAYING ? 'address' : chooseAction(random, sight)
      outcome.trail.push(`${sight.path} ${name}`)
      const chosen = await unlessHung(name === 'address' ? goTo(page, home) : ACTIONS[name].act(monkey, sight))
      if (chosen) outcome.trail.push(`  ${JSON.stringify(chosen)}`)
      const before = sight
      sight = await watch.look(random() < 0.5)
      tally.add(name, before, sight)
    }
  } catch (error) {
    report(error instanceof FatalFault ? error.fault : { kind: 'halt', detail: String(error) })
  }
  await page.close()
  return outcome
}
