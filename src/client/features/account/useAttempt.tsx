import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Problem, Waiting } from '../online/notes'
import { hasFailed, type AccountFailed, type Asked } from './api'
import { failureText } from './wording'

interface Attempt {
  /** Tells that the server is awaited, or why it refused. */
  note: ReactNode
  /** Asks once, however often it is pressed. */
  attempt: <Answer extends object>(ask: () => Asked<Answer>, onAnswer: (answer: Answer) => void) => void
}

export function useAttempt(): Attempt {
  const { t } = useTranslation(['ui', 'online', 'account'])
  const [state, setState] = useState<'waiting' | AccountFailed>()

  const attempt: Attempt['attempt'] = (ask, onAnswer) => {
    if (state === 'waiting') return
    setState('waiting')
    void ask().then((answer) => {
      if (hasFailed(answer)) return setState(answer)
      setState(undefined)
      onAnswer(answer)
    })
  }

  if (state === 'waiting') return { attempt, note: <Waiting>{t('account:waiting')}</Waiting> }
  return { attempt, note: state && <Problem>{failureText(t, state)}</Problem> }
}
