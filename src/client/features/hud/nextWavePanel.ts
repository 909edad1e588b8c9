export const NEXT_WAVE_ID = 'next-wave'

/** The panel is a native disclosure, which keeps its own state. */
export function toggleNextWave(): void {
  document.getElementById(NEXT_WAVE_ID)?.toggleAttribute('open')
}
