/** Tells whether it worked: the clipboard is missing on plain HTTP, and may be refused anywhere. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return false
  }
}
