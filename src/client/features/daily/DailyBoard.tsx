import { ChevronLeft, ChevronRight, Play } from 'lucide-react'
import { useCallback, useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { dailySettings, type Board } from '../../../api/daily'
import { dailySeed } from '../../../content/modes'
import { open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { dayText, todaysSeed } from '../menu/daily'
import { seedPath } from '../menu/seedLink'
import { Problem, Waiting } from '../online/notes'
import { useAnswer } from '../online/useAnswer'
import styles from './Daily.module.css'
import { askBoard } from './dailyApi'
import { dayIn } from './entering'
import { ScoreRule } from './ScoreRule'
import { Standings } from './Standings'
import { failureText } from './wording'

function Days({ board, onTurn }: { board: Board; onTurn: (day: string) => void }): ReactNode {
  const { t, i18n } = useTranslation('daily')
  const { day, today, earlier, later } = board
  const turnTo = (other?: string): object => ({ 'aria-disabled': !other, onClick: () => other && onTurn(other) })
  return (
    <div className={styles.days}>
      <IconButton icon={ChevronLeft} label={t('board.earlier')} {...turnTo(earlier)} />
      <p aria-live="polite">
        <strong>{dayText(dailySeed(day), i18n.language)}</strong>
        {day === today && <small>{t('board.today')}</small>}
      </p>
      <IconButton icon={ChevronRight} label={t('board.later')} {...turnTo(later)} />
    </div>
  )
}

export function DailyBoard(): ReactNode {
  const { t } = useTranslation(['ui', 'daily', 'online'])
  const title = useId()
  const [day, setDay] = useState<string>()
  const [answer, askAgain] = useAnswer(useCallback(() => askBoard(day), [day]))
  // The last board stays up while the next is awaited, so that the arrows keep their place and the focus.
  const [board, setBoard] = useState<Board>()
  if (answer && !('refusal' in answer) && answer !== board) setBoard(answer)

  function turn(to: string): void {
    setDay(to)
    askAgain()
  }

  return (
    <section className={styles.board} aria-labelledby={title}>
      <h3 id={title}>{t('daily:title')}</h3>
      {!answer && !board && <Waiting>{t('online:connecting.slow')}</Waiting>}
      {board && <Days board={board} onTurn={turn} />}
      {answer && 'refusal' in answer && (
        <>
          <Problem>{failureText(t, answer.refusal)}</Problem>
          <Button onClick={askAgain}>{t('online:retry')}</Button>
        </>
      )}
      {board?.players === 0 && <p className={styles.empty}>{t('daily:board.none')}</p>}
      {board && board.players > 0 && <Standings board={board} />}
      <Button look="primary" icon={Play} onClick={() => open(seedPath(dailySettings(dayIn(todaysSeed()))))}>
        {t('daily:board.play')}
      </Button>
      <ScoreRule />
    </section>
  )
}
