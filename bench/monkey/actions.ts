import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { SCRIPT } from '../../src/client/features/tutorial/script'
import { hexesWithin, ORIGIN, type Hex } from '../../src/lib/hex'
import { between, pick, pickWeighted, type Random } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import type { Device } from './devices'
import type { Fault } from './faults'
import type { Hand } from './Hand'
import { KEYS, TEXTS } from './inputs'
import { reach, type Control, type Point, type Sight } from './look'
import { lossesBetween, progressOf } from './progress'

export interface Monkey {
  page: Page
  hand: Hand
  device: Device
  random: Random
  /** How often each control has been used, by its name. */
  used: Map<string, number>
  /** Waits for something to press. */
  look: () => Promise<Sight>
  report: (fault: Fault) => void
}

interface Action {
  weight: (sight: Sight) => number
  /** Gives what it chose, for the trail. */
  act: (monkey: Monkey, sight: Sight) => Promise<unknown>
}

/** About the least that a person needs to get from the page to the reload button. */
const REACH_RELOAD_MS = 150
const NEAR_HEXES = hexesWithin(ORIGIN, 6)

const has = ({ controls }: Sight, kind: Control['kind']): boolean => controls.some((each) => each.kind === kind)
const onBoard = ({ run, dialogs }: Sight): boolean => run !== undefined && dialogs === 0

function anywhere({ page, random }: Monkey): Point {
  const { width, height } = required(page.viewportSize() ?? undefined)
  return { x: between(random, 0, width), y: between(random, 0, height) }
}

/** The less a control has been used the likelier it is, so that a long screen is explored. */
async function press(
  { page, hand, random, used }: Monkey,
  { controls }: Sight,
  only?: Control['kind'],
): Promise<string> {
  const choices = controls
    .map((control, index) => ({ ...control, index, weight: 1 / (1 + (used.get(control.name) ?? 0)) }))
    .filter(({ kind }) => !only || kind === only)
  const { name, kind, index } = pickWeighted(random, choices)
  used.set(name, (used.get(name) ?? 0) + 1)
  await hand.tap(await page.evaluate(reach, { index, share: kind === 'slider' ? random() : 0.5 }))
  return name
}

/** Chance alone would never get through the tutorial. */
function hexToTap({ random }: Monkey, { path, run }: Sight): Hex {
  const command = path === '/tutorial' && run ? SCRIPT[run.moves]?.command : undefined
  return command && 'at' in command ? command.at : pick(random, NEAR_HEXES)
}

const settingsBeside = (path: string): string =>
  /^\/(game|tutorial|match\/[^/]+)/.exec(path)?.[0].concat('/pause/settings') ??
  `${/^\/(pond|aquarium|sand)/.exec(path)?.[0] ?? ''}/settings`

export const goTo = (page: Page, path: string): Promise<unknown> => page.evaluate((to) => (location.hash = to), path)

/** Never out of the game, to the empty page that the tab began with. */
const travel = (page: Page, by: -1 | 1): Promise<unknown> =>
  page.evaluate((delta) => (delta > 0 || navigation.canGoBack) && history.go(delta), by)

export const ACTIONS = {
  control: { weight: () => 30, act: press },
  leadingControl: {
    weight: (sight) => (has(sight, 'leading') ? 20 : 0),
    act: (monkey, sight) => press(monkey, sight, 'leading'),
  },
  type: {
    weight: (sight) => (has(sight, 'text') ? 10 : 0),
    async act(monkey, sight) {
      const { keyboard } = monkey.page
      const text = pick(monkey.random, TEXTS)
      await press(monkey, sight, 'text')
      if (monkey.random() < 0.7) await keyboard.press('Control+KeyA')
      await keyboard.insertText(text)
      return text.slice(0, 20)
    },
  },
  key: {
    weight: ({ dialogs }) => (dialogs > 0 ? 10 : 25),
    async act({ page, random }) {
      const key = pick(random, KEYS)
      await page.keyboard.press(key)
      return key
    },
  },
  escape: { weight: ({ dialogs }) => (dialogs > 0 ? 5 : 0), act: ({ page }) => page.keyboard.press('Escape') },
  hex: {
    weight: (sight) => (onBoard(sight) ? 30 : 0),
    async act(monkey, sight) {
      const { page, hand, device, random } = monkey
      const hex = hexToTap(monkey, sight)
      const located = await page.evaluate(
        (at) => document.querySelector<HTMLElement>('[role=application]')?.locateHex?.(at),
        hex,
      )
      const point = located ?? anywhere(monkey)
      await hand.tap(point)
      // A finger aims first, then confirms.
      if (device.touch && random() < 0.6) await hand.tap(point)
      return hex
    },
  },
  tap: { weight: ({ dialogs }) => (dialogs > 0 ? 3 : 8), act: (monkey) => monkey.hand.tap(anywhere(monkey)) },
  tapOtherwise: { weight: () => 0.6, act: (monkey) => monkey.hand.tapOtherwise(anywhere(monkey)) },
  drag: {
    weight: ({ dialogs }) => (dialogs > 0 ? 1 : 5),
    act: (monkey) => monkey.hand.drag(anywhere(monkey), anywhere(monkey)),
  },
  zoom: { weight: () => 1.5, act: (monkey) => monkey.hand.zoom(anywhere(monkey), between(monkey.random, -300, 300)) },
  resize: {
    weight: () => 1.2,
    async act({ page, device, random }) {
      const size = pick(random, device.sizes)
      await page.setViewportSize(size)
      return size
    },
  },
  back: { weight: () => 1.5, act: ({ page }) => travel(page, -1) },
  forward: { weight: () => 1, act: ({ page }) => travel(page, 1) },
  language: {
    weight: () => 0.5,
    async act({ page, hand, random, look }, { path }) {
      const language = pick(random, ['English', 'Русский'])
      await goTo(page, settingsBeside(path))
      // A lobby has no settings, so the wait is short.
      await page
        .getByRole('radio', { name: language })
        .waitFor({ timeout: 1000 })
        .catch(() => undefined)
      const index = (await look()).controls.findIndex(({ name }) => name === language)
      if (index >= 0) await hand.tap(await page.evaluate(reach, { index, share: 0.5 }))
      await travel(page, -1)
      return language
    },
  },
  reload: {
    weight: () => 0.6,
    async act({ page, look, report }) {
      await sleep(REACH_RELOAD_MS)
      const before = await progressOf(page)
      await sleep(REACH_RELOAD_MS)
      await page.reload()
      await look()
      for (const detail of lossesBetween(before, await progressOf(page))) report({ kind: 'loss', detail })
    },
  },
} satisfies Record<string, Action>

export type ActionName = keyof typeof ACTIONS

export function chooseAction(random: Random, sight: Sight): ActionName {
  const names = Object.keys(ACTIONS) as ActionName[]
  return pickWeighted(
    random,
    names.map((name) => ({ name, weight: ACTIONS[name].weight(sight) })),
  ).name
}
