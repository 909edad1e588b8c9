import { exampleScene, type ExampleId } from '../../../../sand/examples/examples'
import { Sandbox } from '../../../../sand/Sandbox'
import type { UnreadableSand } from '../../../../save/sand/problem'
import { decodeSand, encodeSand } from '../../../../save/sandFile'

/** All that the worker does. Files are read and written here too, since a large one would stall the page. */
export class SandHost extends Sandbox {
  openExample(id: ExampleId, width: number, height: number): void {
    this.open(exampleScene(id, width, height))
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
