import { registerWorker } from './worker'

// A browser that refuses workers, as in a private window, plays online as before.
registerWorker().catch(() => undefined)

export { UpdateNotice as default } from './UpdateNotice'
