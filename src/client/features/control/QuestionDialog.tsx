import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { ROUND } from '../../../content/round'
import { required } from '../../../lib/required'
import { towerAt } from '../../../rules/build/towers'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Confirm } from '../../ui/Confirm'
import { towerName } from '../info/names'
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

  const replace =
    question.type === 'remove'
      ? { tower: towerName(t, required(towerAt(board, question.at)).kind) }
      : { placed: phase.stonesPlaced, stones: ROUND.stones }
  return (
    <Confirm
      title={t(`question.${question.type}.title`, { replace })}
      text={t(`question.${question.type}.text`, { replace })}
      action={t(`question.${question.type}.action`)}
      onConfirm={() => dispatch(play(question))}
      onClose={() => dispatch(asked(undefined))}
    />
  )
}
