import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { ROUND } from '../../../content/round'
import { required } from '../../../lib/required'
import { towerAt } from '../../../rules/build/towers'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { closeTo, PATHS } from '../../app/navigation'
import { Confirm } from '../../ui/Confirm'
import { towerName } from '../info/names'
import { rewind } from '../run/rewindThunks'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { asked } from './controlSlice'

export function QuestionDialog(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { board, phase } = useAppSelector(selectRun)
  const question = useAppSelector((state) => state.control.question)
  const [location] = useLocation()
  // A question has no address of its own, so Back would otherwise leave it open.
  useEffect(() => () => void dispatch(asked(undefined)), [dispatch, location])
  if (!question) return null

  function rewindAndResume(): void {
    dispatch(rewind())
    if (location === PATHS.pause) closeTo(PATHS.game)
  }

  const replace =
    question.type === 'remove'
      ? { tower: towerName(t, required(towerAt(board, question.at)).kind) }
      : { placed: phase.stonesPlaced, stones: ROUND.stones, wave: phase.wave }
  return (
    <Confirm
      title={t(`question.${question.type}.title`, { replace })}
      text={t(`question.${question.type}.text`, { replace })}
      action={t(`question.${question.type}.action`)}
      onConfirm={
        question.type === 'rewind'
          ? rewindAndResume
          : () => dispatch(play(question.type === 'unarmed' ? { type: 'startWave' } : question))
      }
      onClose={() => dispatch(asked(undefined))}
    />
  )
}
