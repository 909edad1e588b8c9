import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { DISCOVERIES, REACTIONS, type Discovery } from '../../../../content/reactions'
import { Dialog } from '../../../ui/Dialog'
import { Meter } from '../../../ui/Meter'
import { formulasOf } from './formula'
import { FormulaView } from './FormulaView'
import styles from './Journal.module.css'
import { useJournal } from './useJournal'

const CHAPTERS = ['meetings', 'heat', 'devices'] as const

function chapterOf(page: Discovery): (typeof CHAPTERS)[number] {
  if (page === 'cloning' || page === 'swallowing') return 'devices'
  return REACTIONS.some(({ id }) => id === page) ? 'meetings' : 'heat'
}

function Page({ id }: { id: Discovery }): ReactNode {
  const { t } = useTranslation('sand')
  const name = t(`journal.page.${id}.name`)
  return (
    <li className={styles.page} aria-label={name}>
      <strong>{name}</strong>
      {formulasOf(id).map((formula, index) => (
        <FormulaView key={index} {...formula} />
      ))}
      <small>{t(`journal.page.${id}.about`)}</small>
    </li>
  )
}

function Riddle({ id }: { id: Discovery }): ReactNode {
  const { t } = useTranslation('sand')
  return (
    <li className={styles.riddle} aria-label={t('journal.unfound')}>
      <span aria-hidden>?</span>
      <p>{t(`journal.page.${id}.riddle`)}</p>
    </li>
  )
}

export function JournalDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('sand')
  const found = useJournal()
  const count = t('journal.count', { found: found.length, all: DISCOVERIES.length })
  const about = t(found.length === DISCOVERIES.length ? 'journal.complete' : 'journal.about')

  return (
    <Dialog title={t('journal.title')} description={about} size="broad" onClose={onClose}>
      <p className={styles.progress}>
        <Meter label={count} value={found.length} max={DISCOVERIES.length} tone="yellow" />
        {count}
      </p>
      {CHAPTERS.map((chapter) => {
        const pages = DISCOVERIES.filter((id) => chapterOf(id) === chapter)
        return (
          <Fragment key={chapter}>
            <h3 className={styles.chapter}>{t(`journal.chapter.${chapter}`)}</h3>
            <ul className={styles.pages}>
              {pages
                .filter((id) => found.includes(id))
                .map((id) => (
                  <Page key={id} id={id} />
                ))}
              {pages
                .filter((id) => !found.includes(id))
                .map((id) => (
                  <Riddle key={id} id={id} />
                ))}
            </ul>
          </Fragment>
        )
      })}
    </Dialog>
  )
}
