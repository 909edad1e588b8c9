import type { OwnData } from '../accounts/OwnData'

export const ranksData: OwnData = { export: () => Promise.resolve({}), erase: () => Promise.resolve() }
