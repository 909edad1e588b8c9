import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { EXAMPLE_IDS, type ExampleId } from '../../../../sand/examples/examples'
import { ExamplePicture } from '../picture/ExamplePicture'
import styles from './Scenes.module.css'

export function Examples({ onPick }: { onPick: (id: ExampleId) => void }): ReactNode {
  const { t } = useTranslation('sand')
  const prefix = useId()
  return (
    <ul className={styles.examples}>
      {EXAMPLE_IDS.map((id) => (
        <li key={id}>
          <button
            type="button"
            aria-label={t(`scenes.example.${id}.name`)}
            aria-describedby={prefix + id}
            onClick={() => onPick(id)}
          >
            <span className={styles.picture}>
              <ExamplePicture id={id} />
            </span>
            <strong>{t(`scenes.example.${id}.name`)}</strong>
            <small id={prefix + id}>{t(`scenes.example.${id}.about`)}</small>
          </button>
        </li>
      ))}
    </ul>
  )
}
