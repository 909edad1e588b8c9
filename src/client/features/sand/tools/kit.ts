import * as z from 'zod/mini'
import { ELEMENT_NAMES, ELEMENTS, VOLTAGE, type ElementCategory, type ElementName } from '../../../../content/elements'
import { localText, recordIn } from '../../../platform/webStorage'

export const TOOLS = ['brush', 'line', 'eraser', 'heat', 'cool', 'probe'] as const
export type Tool = (typeof TOOLS)[number]

/** In cells. */
export const LARGEST_RADIUS = 20
/** How fast Heat and Cool work. */
export const DEGREES_A_SECOND = 900

const stored = localText('tanabata.sandKit')

const between = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most))

const remembered = z.object({
  element: z.catch(z.enum(ELEMENT_NAMES), 'sand'),
  radius: z.catch(between(0, LARGEST_RADIUS), 4),
  volts: z.catch(between(VOLTAGE.least, VOLTAGE.most), VOLTAGE.usual),
  /** Until then the canvas invites a stroke. */
  hasDrawn: z.catch(z.boolean(), false),
})

/** What the player has in hand. */
export type Kit = z.infer<typeof remembered> & { tool: Tool }

export const usesElement = (tool: Tool): tool is 'brush' | 'line' => tool === 'brush' || tool === 'line'

export const elementsOf = (category: ElementCategory): ElementName[] =>
  Object.entries(ELEMENTS).flatMap(([name, spec]) => (spec.category === category ? [name as ElementName] : []))

/** Choosing an element also takes up something to draw it with. */
export const withElement = ({ tool }: Kit, element: ElementName): Partial<Kit> => ({
  element,
  tool: usesElement(tool) ? tool : 'brush',
})

/** A visit always starts with the brush, so that the first stroke shows. */
export const storedKit = (): Kit => ({ ...recordIn(stored.read(), remembered), tool: 'brush' })

export const storeKit = (kit: Kit): void => void stored.write(JSON.stringify(remembered.parse(kit)))
