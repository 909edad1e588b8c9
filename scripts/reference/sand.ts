import sand from '../../locales/en/sand.json'
import { AIR, ELEMENT_IDS, ELEMENT_NAMES, ELEMENTS, type ElementName } from '../../src/content/elements'
import { POUR_ELEMENTS, POUR_HARMS, POUR_PRICES, POUR_SLOWS } from '../../src/content/pours'
import { PHASE_CHANGES, REACTIONS, type Product, type Reaction } from '../../src/content/reactions'
import { percent, table } from './text'

const nameOf = (element: ElementName): string => sand.element[element].name

function changesOf(element: ElementName): string {
  const { burns } = ELEMENTS[element]
  const changes = PHASE_CHANGES.filter(({ from }) => from === element).map(
    ({ to, when, at }) => `${nameOf(to)} ${when} ${at} °C`,
  )
  return [...changes, ...(burns ? [`Burns above ${burns.at} °C`] : [])].join('; ')
}

export const elementsTable = (): string =>
  table(
    ELEMENT_NAMES.map((element) => {
      const { density, conductivity, capacity = 1, temperature = [AIR.temperature], lifetime = '' } = ELEMENTS[element]
      return {
        Id: ELEMENT_IDS[element],
        Element: nameOf(element),
        'kg/m³': density,
        Conductivity: conductivity,
        Capacity: capacity,
        'New at °C': [...new Set(temperature)].join('–'),
        'Lasts, s': lifetime,
        Changes: changesOf(element),
      }
    }),
  )

const productOf = (product: Product | undefined): string =>
  typeof product === 'object' ? nameOf(product.element) : (product ?? 'unchanged')

export const reactionsTable = (): string =>
  table(
    REACTIONS.map(({ subject, agent, subjectBecomes, agentBecomes }: Reaction) => ({
      This: nameOf(subject),
      'Touched by': nameOf(agent),
      'This is then': subjectBecomes ? productOf(subjectBecomes) : 'afloat',
      'The other is then': productOf(agentBecomes),
    })),
  )

export function poursTable(): string {
  const harms: Partial<Record<ElementName, number>> = POUR_HARMS
  const prices: Partial<Record<ElementName, number>> = POUR_PRICES
  return table(
    [...new Set([...POUR_ELEMENTS, ...(Object.keys(harms) as ElementName[])])].map((element) => ({
      'On the hex': nameOf(element),
      Price: prices[element] ?? '',
      'Enemy’s speed': percent(POUR_SLOWS[element] ?? 1),
      'Full health lost a second': percent(harms[element] ?? 0),
    })),
  )
}
