import '@fontsource-variable/manrope/wght.css'
import '@fontsource/philosopher/700.css'
import './ui/tokens.css'
import './ui/base.css'
import './platform/installPrompt'

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { required } from '../lib/required'
import { App } from './app/App'
import { boot } from './app/boot'
import { awaitGesture } from './features/sound/awaitGesture'

const root = createRoot(required(document.getElementById('root') ?? undefined, 'root element'))

void boot().then((app) => {
  awaitGesture(app.store)
  root.render(
    <StrictMode>
      <App {...app} />
    </StrictMode>,
  )
})
