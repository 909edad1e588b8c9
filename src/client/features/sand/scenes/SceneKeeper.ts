import type { AppStore } from '../../../app/store'
import { replaceDamaged } from '../../../platform/damagedCopies'
import type { SaveShelf, Shelved } from '../../../platform/saveShelf'
import { noticed } from '../../notices/noticesSlice'
import type { SandLink } from '../engine/link'
import { nameOf, openExample, openText } from './opening'
import { SCENE_KEYS, stamped, withSceneShelf } from './sceneShelf'

/** The last save of each store's page. The next waits for it, and so does a player who leaves and comes straight back. */
const lastSaves = new WeakMap<AppStore, Promise<unknown>>()

/** Keeps the autosave of one visit to the sandbox. */
export class SceneKeeper {
  /** Of the scene that is stored or on its way there. There is none until a scene has been opened. */
  private revision: number | undefined
  /** What is stored has not been opened, so it must be put aside before anything replaces it. */
  private atRisk = false
  /** A spell of failures is told of once, or dismissing the notice would be of no use. */
  private failing = false
  private left = false

  constructor(
    private readonly store: AppStore,
    private readonly sand: SandLink,
  ) {}

  /** Opens the last scene, or else the volcano. */
  async restore(): Promise<void> {
    const { store, sand } = this
    let autosave: Shelved | undefined
    await lastSaves.get(store)
    const read = await this.onShelf(async (shelf) => (autosave = await shelf.read(SCENE_KEYS.autosave)))
    if (this.left) return

    const damaged = autosave !== undefined && (await openText(sand, autosave.text)) !== undefined
    if (!autosave || damaged) await openExample(sand, 'volcano')
    this.atRisk = damaged || !read
    if (damaged) {
      store.dispatch(noticed({ type: 'sceneDamaged' }))
      await this.onShelf((shelf) => this.putAside(shelf))
    }
    this.revision = sand.revision()
  }

  /** Stores the scene if it may have changed, or if the last try failed. */
  save(): void {
    const { store, sand } = this
    if (this.revision === undefined || (this.revision === sand.revision() && !this.failing)) return
    this.revision = sand.revision()
    // Asked for at once, while the worker is still there.
    const file = sand.host.file(nameOf(sand))
    const saved = Promise.all([file, lastSaves.get(store)]).then(([text]) =>
      this.onShelf(async (shelf) => {
        if (this.atRisk) await this.putAside(shelf)
        await shelf.write([SCENE_KEYS.autosave, stamped(text)])
      }),
    )
    lastSaves.set(store, saved.catch(console.error))
  }

  leave(): void {
    this.save()
    this.left = true
  }

  private async onShelf(work: (shelf: SaveShelf) => Promise<unknown>): Promise<boolean> {
    this.failing = !(await this.store.dispatch(withSceneShelf(work, this.failing)))
    return !this.failing
  }

  private async putAside(shelf: SaveShelf): Promise<void> {
    await replaceDamaged(shelf, { key: SCENE_KEYS.autosave, damagedPrefix: SCENE_KEYS.damagedPrefix })
    this.atRisk = false
  }
}
