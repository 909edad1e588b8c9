import { Sparkles } from 'lucide-react'
import { useCallback, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { MatchResult } from '../../../../match/report'
import { open, PATHS } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { ButtonRow } from '../../../ui/ButtonRow'
import { Dialog } from '../../../ui/Dialog'
import { askPastMatch } from '../../ranks/api'
import { Unanswered } from '../../ranks/Unanswered'
import { MenuButton } from '../Setback'
import { useAnswer } from '../useAnswer'
import { NewRating } from './NewRating'
import styles from './Results.module.css'
import { ResultSheet } from './ResultSheet'

/** A rating is stored with the result, before anyone is told of it, so it is there to be asked for. */
function AskedRating({ code }: { code: string }): ReactNode {
  const [past, askAgain] = useAnswer(useCallback(() => askPastMatch(code), [code]))
  return !past || 'refusal' in past ? <Unanswered failed={past} onRetry={askAgain} /> : <NewRating past={past} />
}

/** What a match ends with. */
export function Results({ result, seat }: { result: MatchResult; seat: number }): ReactNode {
  const { t } = useTranslation('online')
  return (
    <Dialog title={t('results.title')} size="broad" onClose={() => open(PATHS.menu)}>
      <ResultSheet result={result} seat={seat} rating={<AskedRating code={result.match} />} />
      <footer className={styles.actions}>
        <ButtonRow>
          <Button look="primary" icon={Sparkles} onClick={() => open(PATHS.online)}>
            {t('results.again')}
          </Button>
          <MenuButton />
        </ButtonRow>
      </footer>
    </Dialog>
  )
}
