import { ELEMENT_NAMES, ELEMENTS, type ElementName } from '../../../../content/elements'
import {
  PHASE_CHANGES,
  REACTIONS,
  type Discovery,
  type PhaseChange,
  type Product,
  type Reaction,
} from '../../../../content/reactions'

export type Word = 'alight' | 'charged' | 'floats' | 'anything' | 'copies' | 'nothing'

export type Term = { element: ElementName } | Pick<PhaseChange, 'when' | 'at'> | { word: Word }

export interface Formula {
  takes: Term[]
  gives: Term[]
}

function termsOf(product: Product | undefined): Term[] {
  if (product === undefined || product === 'gone') return []
  return [typeof product === 'string' ? { word: product } : { element: product.element }]
}

function ofReaction({ subject, agent, subjectBecomes, agentBecomes }: Reaction): Formula {
  const gives = [...termsOf(subjectBecomes), ...termsOf(agentBecomes)]
  return { takes: [{ element: subject }, { element: agent }], gives: gives.length > 0 ? gives : [{ word: 'floats' }] }
}

const ofHeat = (element: ElementName, { when, at }: Pick<PhaseChange, 'when' | 'at'>, result: Term): Formula => ({
  takes: [{ element }, { when, at }],
  gives: [result],
})

const ofDevice = (element: ElementName, word: Word): Formula => ({
  takes: [{ element }, { word: 'anything' }],
  gives: [{ word }],
})

/** What a page of the journal shows. Kindling has a formula for each fuel, and any other page has one. */
export function formulasOf(page: Discovery): Formula[] {
  if (page === 'cloning') return [ofDevice('clone', 'copies')]
  if (page === 'swallowing') return [ofDevice('void', 'nothing')]
  if (page === 'kindling') {
    return ELEMENT_NAMES.flatMap((fuel) => {
      const { burns } = ELEMENTS[fuel]
      return burns ? ofHeat(fuel, { when: 'above', at: burns.at }, { word: 'alight' }) : []
    })
  }
  return [
    ...REACTIONS.filter(({ id }) => id === page).map(ofReaction),
    ...PHASE_CHANGES.filter(({ id }) => id === page).map((change) =>
      ofHeat(change.from, change, { element: change.to }),
    ),
  ]
}
