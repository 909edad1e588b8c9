import type { CDPSession } from '@playwright/test'
import { required } from '../../src/lib/required'

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } }
  nodes: number[]
}

/** Megabytes that are still reachable: compiled code, which grows as the engine warms up, and the script's own data. */
export async function heapOf(devTools: CDPSession): Promise<{ code: number; data: number }> {
  const chunks: string[] = []
  const collect = ({ chunk }: { chunk: string }): void => void chunks.push(chunk)
  devTools.on('HeapProfiler.addHeapSnapshotChunk', collect)
  await devTools.send('HeapProfiler.takeHeapSnapshot')
  devTools.off('HeapProfiler.addHeapSnapshotChunk', collect)

  const { snapshot, nodes } = JSON.parse(chunks.join('')) as HeapSnapshot
  const { node_fields: fields, node_types: types } = snapshot.meta
  const heap = { code: 0, data: 0 }
  for (let node = 0; node < nodes.length; node += fields.length) {
    const field = (name: string): number => required(nodes[node + fields.indexOf(name)])
    const type = types[0][field('type')]
    // The browser's own objects include its logs of timings, which fill up to their limits.
    if (type !== 'native') heap[type === 'code' ? 'code' : 'data'] += field('self_size') / 1e6
  }
  return heap
}
