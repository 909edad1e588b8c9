import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { WorldPicture } from '../../ui/WorldPicture'
import { FIGURES } from './figures'
import styles from './Help.module.css'

const TOPICS = [
  ['tunnels', 'cavern'],
  ['heights', 'river'],
  ['keeper', 'meadow'],
] as const

export function Worlds(): ReactNode {
  const { t } = useTranslation('help')
  return TOPICS.map(([topic, world]) => (
    <section key={topic} className={styles.rule}>
      <h3>{t(`worlds.${topic}.title`)}</h3>
      <figure aria-hidden>
        <WorldPicture world={world} />
      </figure>
      <p>{t(`worlds.${topic}.text`, { replace: FIGURES })}</p>
      <small>{t(`worlds.${topic}.more`, { replace: FIGURES })}</small>
    </section>
  ))
}
