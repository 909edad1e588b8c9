/** For callers that check the shape next, and treat a text that is not JSON like any other wrong shape. */
export function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
