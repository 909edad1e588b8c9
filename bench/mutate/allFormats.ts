import type { Format } from './Format'

/** Each loads on demand, so that a trial of one does not wait for the server's libraries. */
export const FORMATS = {
  save: async () => (await import('./formats/save')).save(),
  replay: async () => (await import('./formats/replay')).replay(),
  profile: async () => (await import('./formats/profile')).profile(),
  sand: async () => (await import('./formats/sand')).sand(),
  scenario: async () => (await import('./formats/scenario')).scenario(),
  matchRecord: async () => (await import('./formats/matchRecord')).matchRecord(),
  clientMessage: async () => (await import('./formats/clientMessage')).clientMessage(),
  serverMessage: async () => (await import('./formats/serverMessage')).serverMessage(),
  daily: async () => (await import('./formats/daily')).daily(),
  http: async () => (await import('./formats/http')).http(),
  backup: async () => (await import('./formats/backup')).backup(),
  webStorage: async () => (await import('./formats/browser')).webStorage(),
  shelf: async () => (await import('./formats/browser')).shelf(),
  seedLink: async () => (await import('./formats/typed')).seedLink(),
  invitation: async () => (await import('./formats/typed')).invitation(),
  signInLink: async () => (await import('./formats/typed')).signInLink(),
} satisfies Record<string, () => Promise<Format<unknown>>>

export type FormatName = keyof typeof FORMATS
