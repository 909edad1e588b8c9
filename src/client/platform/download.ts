const RELEASE_AFTER_MS = 60_000

export function download(fileName: string, contents: string | Blob): void {
  const url = URL.createObjectURL(
    typeof contents === 'string' ? new Blob([contents], { type: 'application/json' }) : contents,
  )
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(url), RELEASE_AFTER_MS)
}
