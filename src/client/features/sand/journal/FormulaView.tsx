import {
  ArrowRight,
  ArrowUpToLine,
  CircleDashed,
  Copy,
  Flame,
  Plus,
  Shapes,
  ThermometerSnowflake,
  ThermometerSun,
  Zap,
  type LucideIcon,
} from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Swatch } from '../picture/Swatch'
import type { Formula, Term, Word } from './formula'
import styles from './Journal.module.css'

const SIGNS: Record<Word | 'above' | 'below', LucideIcon> = {
  alight: Flame,
  charged: Zap,
  floats: ArrowUpToLine,
  anything: Shapes,
  copies: Copy,
  nothing: CircleDashed,
  above: ThermometerSun,
  below: ThermometerSnowflake,
}

function TermView({ term }: { term: Term }): ReactNode {
  const { t } = useTranslation('sand')
  if ('element' in term) {
    return (
      <span className={styles.term}>
        <span className={styles.tile}>
          <Swatch element={term.element} />
        </span>
        {t(`element.${term.element}.name`)}
      </span>
    )
  }

  const sign = 'word' in term ? term.word : term.when
  const Sign = SIGNS[sign]
  return (
    <span className={styles.term}>
      <span className={styles.tile} data-sign={sign}>
        <Sign />
      </span>
      {t(`journal.term.${sign}`, { replace: term })}
    </span>
  )
}

export function FormulaView({ takes, gives }: Formula): ReactNode {
  const { t } = useTranslation('sand')
  const sum = (terms: Term[]): ReactNode =>
    terms.map((term, index) => (
      <Fragment key={index}>
        {index > 0 && <Plus role="img" aria-label={t('journal.and')} />}
        <TermView term={term} />
      </Fragment>
    ))

  return (
    <p className={styles.formula}>
      {sum(takes)}
      <ArrowRight role="img" aria-label={t('journal.gives')} />
      {sum(gives)}
    </p>
  )
}
