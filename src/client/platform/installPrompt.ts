/** Chromium's `beforeinstallprompt`, which the DOM's types lack. */
interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>
}

let offered: InstallPrompt | undefined

// The offer comes once and early, so it is kept from the start. The browser's own banner would cover the controls.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault()
  offered = event as InstallPrompt
})

export const canInstall = (): boolean => offered !== undefined

/** An offer can be used only once. */
export function install(): void {
  void offered?.prompt()
  offered = undefined
}
