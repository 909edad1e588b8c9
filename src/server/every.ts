/** Calls a job again and again, never two at once. The returned function stops that, and waits for the last call. */
export function every(milliseconds: number, job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined
  const timer = setInterval(() => {
    running ??= job().finally(() => (running = undefined))
  }, milliseconds)
  return async () => {
    clearInterval(timer)
    await running
  }
}
