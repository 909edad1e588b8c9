import { useCallback, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../ui/Dialog'
import { NewRating } from '../online/results/NewRating'
import { ResultSheet } from '../online/results/ResultSheet'
import { useAnswer } from '../online/useAnswer'
import { askPastMatch } from './api'
import { Unanswered } from './Unanswered'

export function PastResult({ code, onClose }: { code: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('online')
  const [past, askAgain] = useAnswer(useCallback(() => askPastMatch(code), [code]))
  return (
    <Dialog title={t('results.title')} size="broad" onClose={onClose}>
      {!past || 'refusal' in past ? (
        <Unanswered failed={past} onRetry={askAgain} />
      ) : (
        <ResultSheet result={past.result} seat={past.seat} rating={<NewRating past={past} />} />
      )}
    </Dialog>
  )
}
