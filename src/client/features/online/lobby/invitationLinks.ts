import { askInfo } from '../connection/api'
import { matchPath } from '../matchCode'

const THIS_DEVICE = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/

/** Where a friend's device can reach this page's server. None, if the server listens to this device alone. */
export async function friendsOrigins(): Promise<string[]> {
  if (!THIS_DEVICE.test(location.hostname)) return [location.origin]
  const info = await askInfo()
  return 'origins' in info ? info.origins : []
}

export const invitationLink = (code: string, origin = location.origin): string =>
  new URL(`${location.pathname}#${matchPath(code)}`, origin).href
