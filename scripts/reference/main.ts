import { writeFile } from 'node:fs/promises'
import { referencePage, REFERENCE_FILE } from './page'

await writeFile(REFERENCE_FILE, await referencePage())
