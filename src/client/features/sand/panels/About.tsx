import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ELEMENTS, type ElementName } from '../../../../content/elements'
import { PHASE_CHANGES } from '../../../../content/reactions'
import { DEGREES_A_SECOND, usesElement, type Kit } from '../tools/kit'
import styles from './Toolbox.module.css'

type Figures = Record<'above' | 'below' | 'burns' | 'hottest' | 'lifetime', number>

/** All that a description may quote. One that the element lacks is NaN, which shows. */
function figuresOf(element: ElementName): Figures {
  const { burns, temperature, lifetime = NaN } = ELEMENTS[element]
  const changes = (side: 'above' | 'below'): number =>
    PHASE_CHANGES.find(({ from, when }) => from === element && when === side)?.at ?? NaN
  return {
    above: changes('above'),
    below: changes('below'),
    burns: burns?.at ?? NaN,
    hottest: temperature?.[1] ?? NaN,
    lifetime,
  }
}

/** What the element or the tool in hand does. */
export function About({ kit: { tool, element } }: { kit: Kit }): ReactNode {
  const { t } = useTranslation('sand')
  const [name, text] = usesElement(tool)
    ? [t(`element.${element}.name`), t(`element.${element}.about`, figuresOf(element))]
    : [t(`tool.${tool}.name`), t(`tool.${tool}.about`, { degrees: DEGREES_A_SECOND })]

  return (
    <p className={styles.about} aria-live="polite" aria-atomic>
      <b>{name}</b> {text}
    </p>
  )
}
