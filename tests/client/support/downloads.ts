import { vi } from 'vitest'
import { required } from '../../../src/lib/required'

/** The file that an action hands to the browser. */
export async function downloadedBy(action: () => Promise<void>): Promise<{ name: string; text: string }> {
  const toUrl = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file')
  const followed = new Promise<string>((resolve) =>
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (this: HTMLAnchorElement) {
      resolve(this.download)
    }),
  )
  await action()
  const name = await followed
  return { name, text: await (required(toUrl.mock.lastCall)[0] as Blob).text() }
}
