import { runTrial, type Job } from './trial'

process.on('message', (job: Job) => process.send?.(runTrial(job)))
