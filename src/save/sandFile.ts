import * as z from 'zod/mini'
import { LARGEST_SAND_SIDE } from '../content/elements'
import type { Scene } from '../sand/scene'
import { seal, unseal, verified } from './envelope'
import { LIMITS } from './limits'
import { LAYER_CHECKS, LAYER_NAMES, type Layers } from './sand/layers'
import { layersOf } from './sand/layersOf'
import type { UnreadableSand } from './sand/problem'
import { runsOf, valuesOf } from './sand/runs'
import { sceneFrom, type Heading } from './sand/sceneFrom'
import { countSchema } from './schema/values'

export interface SandFile {
  name: string
  scene: Scene
}

const side = z.int().check(z.gte(1))

/** The layers stay unchecked here: they are long, and the size must be known to be sound first. */
const headingSchema = z.looseObject({
  width: side,
  height: side,
  name: z._default(z.string(), ''),
  seed: z._default(z.int(), 0),
  tick: z._default(countSchema, 0),
})

function read(text: string): { heading: Heading & { name: string }; layers: Layers } | UnreadableSand {
  const file = unseal('sand', headingSchema, text)
  if ('problem' in file) return file
  const { contents } = file
  const { width, height } = contents
  if (Math.max(width, height) > LARGEST_SAND_SIDE) return { problem: { code: 'sceneTooLarge', width, height } }

  const layers: Layers = { elements: new Int16Array() }
  for (const name of LAYER_NAMES) {
    if (name !== 'elements' && contents[name] === undefined) continue
    const values = valuesOf(contents[name], width * height, name, LAYER_CHECKS[name])
    if ('problem' in values) return values
    layers[name] = values
  }
  return { heading: contents, layers }
}

export function decodeSand(text: string): SandFile | UnreadableSand {
  const file = read(text)
  return 'problem' in file ? file : { name: file.heading.name, scene: sceneFrom(file.heading, file.layers) }
}

/** Throws if the result could not be opened again, which is a bug in the caller. */
export function encodeSand({ name, scene }: SandFile): string {
  const { width, height, seed, tick } = scene
  const layers = layersOf(scene)
  const runs = Object.fromEntries(LAYER_NAMES.map((layer) => [layer, layers[layer] && runsOf(layers[layer])]))
  const contents = { name, width, height, seed, tick: tick % LIMITS.count, ...runs }
  // A scene has no hexes to tidy, and looking for them among its numbers would stall the world at each autosave.
  return verified(seal('sand', contents, JSON.stringify), read)
}
