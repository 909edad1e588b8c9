const everything = {
  entry: [
    'bench/balance/worker.ts',
    'bench/frame/playwright.config.ts',
    'bench/frame/*.bench.ts',
    'bench/load/probe.js',
    'bench/sound/studio.ts',
  ],
  ignoreBinaries: ['taskset'],
  ignoreExportsUsedInFile: { interface: true, type: true },
}

/** Finds code in `src` that only tests use. A file may still export, for its tests, what it uses itself. */
const withoutTests = {
  entry: ['{bench,scripts}/**/*.ts!'],
  project: ['{src,bench,scripts}/**/*.{ts,tsx}!'],
  include: ['files', 'exports'],
  ignoreExportsUsedInFile: true,
}

export default ({ production }) => (production ? withoutTests : everything)
