import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type texts from '../../../../locales/en/help.json'
import { FIGURES } from './figures'
import styles from './Help.module.css'

type Page = 'rule' | 'worlds' | 'pond'

interface TopicProps {
  id: { [Name in Page]: `${Name}.${keyof (typeof texts)[Name] & string}` }[Page]
  /** A picture. The text beside it says all that it shows. */
  children: ReactNode
}

export function Topic({ id, children }: TopicProps): ReactNode {
  const { t } = useTranslation('help')
  return (
    <section className={styles.rule}>
      <h3>{t(`${id}.title`, { replace: FIGURES })}</h3>
      <figure aria-hidden>{children}</figure>
      <p>{t(`${id}.text`, { replace: FIGURES })}</p>
      <small>{t(`${id}.more`, { replace: FIGURES })}</small>
    </section>
  )
}
