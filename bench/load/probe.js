// Loaded into the server that is being measured. It collects the garbage when asked, and outlives no test.
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  process.on('message', () => {
    globalThis.gc()
    process.send('collected')
  })
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'))
  process.channel.unref()
}
