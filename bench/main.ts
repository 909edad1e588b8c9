import { cpus } from 'node:os'
import { battleMemory } from './battleMemory'
import { battleSpeed } from './battleSpeed'
import { benchRun } from './board'
import { campaignFindings } from './campaign'
import { print } from './finding'
import { placementCheck } from './placementCheck'
import { scalingFindings } from './scaling'
import { worldFindings } from './worlds'

console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}`)
console.log('Board: 60 gems of all 21 kinds in two rings, 6 miners on endless ore.')
console.log('30 enemies of the 7 Classic kinds circle between the rings, always under fire, and never die.\n')

const run = benchRun()
for (const measure of [battleSpeed, battleMemory, placementCheck]) print(measure(run))
scalingFindings(run).forEach(print)
campaignFindings().forEach(print)
worldFindings().forEach(print)
