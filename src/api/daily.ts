export type DailyRefusal = never
