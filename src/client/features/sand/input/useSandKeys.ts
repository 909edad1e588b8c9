import { useEffect } from 'react'
import { ELEMENT_CATEGORIES, VOLTAGE, type ElementCategory } from '../../../../content/elements'
import { clamp } from '../../../../lib/maths'
import { required } from '../../../../lib/required'
import { useHotkeys, type Hotkeys } from '../../../platform/useHotkeys'
import type { Driver } from '../engine/Driver'
import { elementsOf, LARGEST_RADIUS, TOOLS, usesElement, withElement } from '../tools/kit'
import { actionsOf, leave } from './actions'
import { ACTION_KEYS, PAN_KEYS, SIZE_KEYS, TOOL_KEYS, VOLTAGE_KEYS, type Action } from './keys'

/** In CSS pixels. */
const PAN_STEP = 40
const VOLTS_A_PRESS = 5 * VOLTAGE.step

function hotkeysOf(driver: Driver): Hotkeys {
  const { hand, display } = driver
  const { get: kit } = hand.kit

  /** Round the category, but first back to the element that was put down for another tool. */
  function chooseNext(category: ElementCategory): void {
    const elements = elementsOf(category)
    const index = elements.indexOf(kit().element) + (usesElement(kit().tool) ? 1 : 0)
    hand.choose(withElement(kit(), required(elements[Math.max(index, 0) % elements.length])))
  }
  const resize = (by: number): void => hand.choose({ radius: clamp(kit().radius + by, 0, LARGEST_RADIUS) })
  const charge = (by: number): void => hand.choose({ volts: clamp(kit().volts + by, VOLTAGE.least, VOLTAGE.most) })

  const keys: Hotkeys = {
    Escape: () => (hand.gesture.get() ? hand.cancel() : leave()),
    [SIZE_KEYS[0]]: () => resize(-1),
    [SIZE_KEYS[1]]: () => resize(1),
    [VOLTAGE_KEYS[0]]: () => charge(-VOLTS_A_PRESS),
    [VOLTAGE_KEYS[1]]: () => charge(VOLTS_A_PRESS),
  }
  for (const [action, act] of Object.entries(actionsOf(driver))) keys[ACTION_KEYS[action as Action]] = act
  for (const tool of TOOLS) keys[TOOL_KEYS[tool]] = () => hand.choose({ tool })
  for (const [index, category] of ELEMENT_CATEGORIES.entries()) keys[`Digit${index + 1}`] = () => chooseNext(category)
  for (const [code, [x, y]] of Object.entries(PAN_KEYS))
    keys[code] = () => display.viewport.pan(-x * PAN_STEP, -y * PAN_STEP)
  return keys
}

export function useSandKeys(driver: Driver, enabled: boolean): void {
  useHotkeys(hotkeysOf(driver), enabled)

  // Hotkeys leave every Ctrl to the browser, but in a drawing the hand goes to this one by itself.
  useEffect(() => {
    if (!enabled) return
    function onKeyDown(event: KeyboardEvent): void {
      if (event.code !== ACTION_KEYS.undo || !(event.ctrlKey || event.metaKey) || event.shiftKey) return
      event.preventDefault()
      driver.undo()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [driver, enabled])
}
