import { exampleScene, type ExampleId } from '../../../../sand/examples/examples'
import { Sandbox, type Report, type Turn } from '../../../../sand/Sandbox'
import { createWorld } from '../../../../sand/world'
import type { UnreadableSand } from '../../../../save/sand/problem'
import { decodeSand, encodeSand } from '../../../../save/sandFile'
import { givenBy, GIVENS } from './givens'

/** All that the worker does. Files are read and written here too, since a large one would stall the page. */
export class SandHost extends Sandbox {
  override play(turn: Turn): Report {
    const report = super.play(turn)
    const given = givenBy(this.world.seed)
    return { ...report, found: report.found.filter((one) => !given.includes(one)) }
  }

  /** It drops the seed, since a cleared example is the player's own scene. */
  override clear(width = this.world.width, height = this.world.height): void {
    super.clear(width, height)
    this.world = createWorld(width, height, 0, this.world.tick)
  }

  openExample(id: ExampleId, width: number, height: number): void {
    this.open({ ...exampleScene(id, width, height), seed: GIVENS[id].seed })
  }

  /** A file that cannot be used leaves the scene as it is. */
  openFile(text: string): { name: string } | UnreadableSand {
    const file = decodeSand(text)
    if ('problem' in file) return file
    this.open(file.scene)
    return { name: file.name }
  }

  file(name: string): string {
    return encodeSand({ name, scene: this.scene() })
  }
}
