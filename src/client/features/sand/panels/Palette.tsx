import { memo, useId, type CSSProperties, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ELEMENT_CATEGORIES, type ElementName } from '../../../../content/elements'
import { Swatch } from '../picture/Swatch'
import { elementsOf } from '../tools/kit'
import { KeyChoice } from './Key'
import styles from './Palette.module.css'

interface PaletteProps {
  chosen: ElementName | undefined
  onChoose: (element: ElementName) => void
}

/** Memoised, since a slider that is dragged renders the toolbox at every step. */
export const Palette = memo(function Palette({ chosen, onChoose }: PaletteProps): ReactNode {
  const { t } = useTranslation('sand')
  const group = useId()

  return (
    <div className={styles.palette} role="radiogroup" aria-label={t('palette')}>
      {ELEMENT_CATEGORIES.map((category, index) => (
        <div
          key={category}
          className={styles.category}
          style={{ '--count': elementsOf(category).length } as CSSProperties}
          role="group"
          aria-label={t(`category.${category}`)}
        >
          <h2 aria-hidden>{t(`category.${category}`)}</h2>
          {elementsOf(category).map((element) => (
            <KeyChoice
              key={element}
              group={group}
              label={t(`element.${element}.name`)}
              code={`Digit${index + 1}`}
              checked={element === chosen}
              onChoose={() => onChoose(element)}
            >
              <Swatch element={element} />
            </KeyChoice>
          ))}
        </div>
      ))}
    </div>
  )
})
