/** Calls back on each animation frame with the seconds since the one before, until the returned function is called. */
export function everyFrame(onFrame: (seconds: number) => void): () => void {
  let previous: number | undefined
  let frame = requestAnimationFrame(function tick(now) {
    frame = requestAnimationFrame(tick)
    onFrame((now - (previous ?? now)) / 1000)
    previous = now
  })
  return () => cancelAnimationFrame(frame)
}
