import { useEffect, useMemo, useState } from 'react'
import { nextStoneIsMiner } from '../../../rules/build/stones'
import type { Run } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { learn, useLearning } from '../tutorial/learning'
import { selectSituation } from './situation'
import { TIPS, type Tip } from './tipTable'

/** A round's building is one turn, and its wave another. */
const turnOf = ({ phase }: Run): string => `${phase.wave} ${phase.name === 'wave'}`

/** On a phone a tip takes the advice line's place, and the run's first instruction must be seen. */
const isOpening = ({ phase, board }: Run): boolean => board.towers.length === 0 && nextStoneIsMiner(phase)

/** The tip on show. It stays until it is dismissed or done, or the turn ends, and then never comes again. */
export function useTip(): { tip: Tip | undefined; dismiss: () => void } {
  const { seen, tutorial } = useLearning()
  const situation = useAppSelector(selectSituation)
  const { run } = situation
  const due = useMemo(
    () =>
      TIPS.find(
        ({ id, basic, inWave = false, urgent, when }) =>
          !seen.includes(id) &&
          (urgent ?? !isOpening(situation.run)) &&
          !(basic && tutorial === 'done') &&
          inWave === (situation.run.phase.name === 'wave') &&
          when(situation),
      ),
    [seen, tutorial, situation],
  )

  const [held, setHeld] = useState<{ tip: Tip; turn: string }>()
  // After a dismissal the next tip waits for a move, or closing one would only open another.
  const [dismissedAt, setDismissedAt] = useState<Run>()
  if (held && seen.includes(held.tip.id)) setHeld(undefined)
  else if (due && due !== held?.tip && (due.urgent ?? (!held && dismissedAt !== run))) {
    setHeld({ tip: due, turn: turnOf(run) })
  }

  const done = held?.tip.task && !held.tip.when(situation)
  const outstayed = held && (done || held.turn !== turnOf(run)) ? held.tip : undefined
  useEffect(() => outstayed && learn({ seen: [...seen, outstayed.id] }), [outstayed, seen])

  function dismiss(): void {
    setDismissedAt(run)
    if (held) learn({ seen: [...seen, held.tip.id] })
  }
  return { tip: outstayed ? undefined : held?.tip, dismiss }
}
