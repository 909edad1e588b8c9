import { localText } from '../../platform/webStorage'

export const guestText = localText('tanabata.guest')

/** As far as this browser last heard. The text is searched, so that the title menu need not load the guest's schema. */
export const hasOpenSeat = (): boolean => guestText.read().includes('"finished":false')
