export type RanksRefusal = never
