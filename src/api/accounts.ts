export type AccountRefusal = never
