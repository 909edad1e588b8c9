import type { RunEvent } from '../../../rules/commands'

const ON_THE_WAY = ['levelChanged', 'tunnelEntered', 'treasureTaken'] as const

/** What happens at one hex of the keeper's way. */
export type WayEvent = Extract<RunEvent, { type: (typeof ON_THE_WAY)[number] }>

export const isWayEvent = (event: RunEvent): event is WayEvent => ON_THE_WAY.some((type) => type === event.type)
