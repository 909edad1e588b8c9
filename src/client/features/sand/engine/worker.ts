import { expose, transfer } from 'comlink'
import type { Report, Turn } from '../../../../sand/Sandbox'
import { SandHost } from './SandHost'

class WorkerHost extends SandHost {
  /** The pixels are handed over rather than copied. */
  override play(turn: Turn): Report {
    const report = super.play(turn)
    return transfer(report, [report.frame.pixels.buffer])
  }
}

expose(new WorkerHost())
