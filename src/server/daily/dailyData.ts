import type { OwnData } from '../accounts/OwnData'

export const dailyData: OwnData = { export: () => Promise.resolve({}), erase: () => Promise.resolve() }
