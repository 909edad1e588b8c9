import { Send } from 'lucide-react'
import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { Board } from '../../../api/daily'
import type { Replay } from '../../../rules/replay'
import { Button } from '../../ui/Button'
import { Problem, Waiting } from '../online/notes'
import { useName } from '../online/useName'
import styles from './Daily.module.css'
import { sendRun, type DailyFailed } from './dailyApi'
import { closingOf, dayIn } from './entering'
import { failureText } from './wording'

/** These are no fault of the run, so a later attempt may succeed. */
const PASSING: readonly DailyFailed['refusal']['code'][] = [
  'offline',
  'unreachable',
  'notSaved',
  'tooOften',
  'dailyBusy',
  'dailyCheckFailed',
  'dailyTooHeavy',
  'dailyNotYet',
]

export function SendForm({ run, onSent }: { run: Replay; onSent: (board: Board) => void }): ReactNode {
  const { t, i18n } = useTranslation(['ui', 'daily', 'online'])
  const { field, accept } = useName()
  const [attempt, setAttempt] = useState<'waiting' | DailyFailed>()
  const { settings, recording } = run
  const failure = attempt === 'waiting' ? undefined : attempt?.refusal

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const name = attempt !== 'waiting' && accept()
    if (!name) return
    setAttempt('waiting')
    const answer = await sendRun({ name, settings, recording }, dayIn(settings.seed))
    if ('refusal' in answer) setAttempt(answer)
    else onSent(answer)
  }

  if (failure && !PASSING.includes(failure.code)) return <Problem>{failureText(t, failure)}</Problem>

  const until = new Date(closingOf(settings.seed)).toLocaleString(i18n.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
  return (
    <form className={styles.form} onSubmit={(event) => void send(event)}>
      {field}
      <Button type="submit" icon={Send} aria-disabled={attempt === 'waiting'}>
        {t(failure ? 'online:retry' : 'daily:entry.send')}
      </Button>
      {attempt === 'waiting' && <Waiting>{t('daily:entry.checking')}</Waiting>}
      {failure ? (
        <Problem>
          {failureText(t, failure)} {t('daily:entry.kept', { until })}
        </Problem>
      ) : (
        <small>{t('daily:entry.about')}</small>
      )}
    </form>
  )
}
