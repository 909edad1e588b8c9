import type { VitePWAOptions } from 'vite-plugin-pwa'

const NIGHT = '#14123a'

export const pwa: Partial<VitePWAOptions> = {
  // A new worker waits for the player's yes, and features/offline registers it.
  registerType: 'prompt',
  injectRegister: false,
  // The browser keeps its own copy of an installed app's icons.
  includeManifestIcons: false,
  manifest: {
    name: 'Tanabata',
    short_name: 'Tanabata',
    description: 'A hex tower defence of gems, mazes and golden links under the festival stars.',
    categories: ['games'],
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: [
      { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['index.html', 'icon.svg', 'assets/*.{js,css,svg}', 'assets/*-{latin,cyrillic}-*.woff2'],
    globIgnores: ['assets/*-{latin,cyrillic}-ext-*'],
    // Screens are hash routes, so every other path on the origin is the server's to answer.
    navigateFallback: null,
    // A shared link often gains a query.
    ignoreURLParametersMatching: [/./],
    // Or the first visit could not load its remaining chunks once the connection is gone.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
}
