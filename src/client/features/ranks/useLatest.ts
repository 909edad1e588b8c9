import { useEffect, useState } from 'react'

/** Asks again whenever `wanted` changes, and keeps the last answer meanwhile, so that the controls in it stay put. */
export function useLatest<Wanted, Answer>(
  ask: (wanted: Wanted) => Promise<Answer>,
  wanted: Wanted,
): [answer: Answer | undefined, askAgain: () => void] {
  const [answer, setAnswer] = useState<Answer>()
  const [attempt, setAttempt] = useState(0)

  useEffect(() => {
    let current = true
    void ask(wanted).then((given) => current && setAnswer(given))
    return () => void (current = false)
  }, [ask, wanted, attempt])

  function askAgain(): void {
    setAnswer(undefined)
    setAttempt(attempt + 1)
  }
  return [answer, askAgain]
}
