import { PATHS } from '../../app/navigation'

/** The address names where a replay is kept, so that a reload finds it again. */
export const SOURCES = { present: 'present', file: 'file' } as const

export const pastSource = (id: string): string => `run-${id}`

export const replayPath = (source: string, wave = 1): string => `${PATHS.replay}/${source}/${wave}`
