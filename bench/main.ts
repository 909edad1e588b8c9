import { cpus } from 'node:os'
import { battleMemory } from './battleMemory'
import { battleSpeed } from './battleSpeed'
import { benchRun } from './board'
import { placementCheck } from './placementCheck'

console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}`)
console.log('Board: 60 gems of all 14 kinds in two rings, 6 miners on endless ore.')
console.log('30 enemies of all 7 kinds circle between the rings, always under fire, and never die.\n')

const run = benchRun()
for (const measure of [battleSpeed, battleMemory, placementCheck]) {
  const { name, result, target, met } = measure(run)
  console.log(`${name}: ${result}\n  target ${target}: ${met ? 'met' : 'MISSED'}`)
}
