import type { Match, News, Step } from './match'

export const told = (match: Match, ...news: News[]): Step => ({ match, news })

/** Takes one step after another, and gathers their news. */
export const inTurn = (first: Step, ...steps: ((match: Match) => Step)[]): Step =>
  steps.reduce((done, step) => {
    const next = step(done.match)
    return { match: next.match, news: [...done.news, ...next.news] }
  }, first)
