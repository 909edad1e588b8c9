import type { ElementName } from './elements'

/** What one party to a reaction becomes: another element at some °C, nothing, or itself alight or carrying current. */
export type Product = { element: ElementName; at: number } | 'gone' | 'alight' | 'charged'

/** What happens where an agent touches a subject. One that has no product stays as it is. */
export interface Reaction {
  id: string
  subject: ElementName
  agent: ElementName
  /** Seconds of contact that it takes on average. */
  seconds: number
  subjectBecomes?: Product
  agentBecomes?: Product
}

const STEAM = { element: 'steam', at: 130 } as const

/** The sandbox and the campaign's pours both follow this table. Whatever is alight reacts as Fire does. */
export const REACTIONS = [
  { id: 'woodFire', subject: 'wood', agent: 'fire', seconds: 0.3, subjectBecomes: 'alight' },
  { id: 'woodLava', subject: 'wood', agent: 'lava', seconds: 0.1, subjectBecomes: 'alight' },
  { id: 'woodSpark', subject: 'wood', agent: 'spark', seconds: 0, subjectBecomes: 'alight', agentBecomes: 'gone' },
  { id: 'oilFire', subject: 'oil', agent: 'fire', seconds: 0.03, subjectBecomes: 'alight' },
  { id: 'oilLava', subject: 'oil', agent: 'lava', seconds: 0, subjectBecomes: 'alight' },
  { id: 'oilSpark', subject: 'oil', agent: 'spark', seconds: 0, subjectBecomes: 'alight', agentBecomes: 'gone' },
  // Density does the floating, so neither changes.
  { id: 'oilWater', subject: 'oil', agent: 'water', seconds: 0 },
  {
    id: 'metalLava',
    subject: 'metal',
    agent: 'lava',
    seconds: 0.1,
    subjectBecomes: { element: 'moltenMetal', at: 1150 },
  },
  {
    id: 'metalCurrent',
    subject: 'metal',
    agent: 'electricity',
    seconds: 0,
    subjectBecomes: 'charged',
    agentBecomes: 'gone',
  },
  {
    id: 'waterCurrent',
    subject: 'water',
    agent: 'electricity',
    seconds: 0,
    subjectBecomes: 'charged',
    agentBecomes: 'gone',
  },
  { id: 'waterFire', subject: 'water', agent: 'fire', seconds: 0, subjectBecomes: STEAM, agentBecomes: 'gone' },
  {
    id: 'waterLava',
    subject: 'water',
    agent: 'lava',
    seconds: 0,
    subjectBecomes: STEAM,
    agentBecomes: { element: 'stone', at: 600 },
  },
] as const satisfies readonly Reaction[]

export const reactionOf = (subject: ElementName, agent: ElementName): Reaction | undefined =>
  REACTIONS.find((reaction) => reaction.subject === subject && reaction.agent === agent)

export interface PhaseChange {
  id: string
  from: ElementName
  to: ElementName
  when: 'above' | 'below'
  /** In °C. */
  at: number
  /** The degrees that a particle soaks up or gives off, on average, while it stays at that temperature. */
  latent?: number
}

export const PHASE_CHANGES = [
  { id: 'boiling', from: 'water', to: 'steam', when: 'above', at: 100, latent: 50 },
  { id: 'condensing', from: 'steam', to: 'water', when: 'below', at: 100, latent: 200 },
  { id: 'freezing', from: 'water', to: 'ice', when: 'below', at: 0, latent: 20 },
  { id: 'thawing', from: 'ice', to: 'water', when: 'above', at: 0, latent: 40 },
  { id: 'stoneMelting', from: 'stone', to: 'lava', when: 'above', at: 1200 },
  { id: 'lavaSetting', from: 'lava', to: 'stone', when: 'below', at: 800 },
  { id: 'metalMelting', from: 'metal', to: 'moltenMetal', when: 'above', at: 1500 },
  // Below lava's coolest, or metal that lava has melted would set again at once.
  { id: 'metalSetting', from: 'moltenMetal', to: 'metal', when: 'below', at: 750 },
  { id: 'glassmaking', from: 'sand', to: 'glass', when: 'above', at: 1700 },
] as const satisfies readonly PhaseChange[]

/** Everything that the sandbox's journal can hold. */
export const DISCOVERIES = [
  ...REACTIONS.map(({ id }) => id),
  ...PHASE_CHANGES.map(({ id }) => id),
  'kindling',
  'cloning',
  'swallowing',
] as const

export type Discovery = (typeof DISCOVERIES)[number]
