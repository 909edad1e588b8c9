import { useEffect, useState } from 'react'

/** Asks on arrival, and again when told. The answer is undefined while it is awaited. `ask` must not change. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): [answer: Answer | undefined, askAgain: () => void] {
  const [answer, setAnswer] = useState<Answer>()
  const awaited = answer === undefined

  useEffect(() => {
    let wanted = awaited
    if (wanted) void ask().then((given) => wanted && setAnswer(given))
    return () => void (wanted = false)
  }, [ask, awaited])

  return [answer, () => setAnswer(undefined)]
}
