import { lazy, Suspense, useState, type ReactNode } from 'react'
import { canDrawWebGl } from '../../platform/webgl'
import type { SceneProps } from '../../scene/contract'
import { ErrorBoundary } from '../../ui/ErrorBoundary'
import { Loading } from '../../ui/Loading'
import { useSceneSettings, type SceneSettings } from '../settings/useSceneSettings'
import { GraphicsTrouble } from './GraphicsTrouble'

const Scene = lazy(() => import('../../scene/Scene'))

/** The scene as the player's settings have it, or what stands in for it when the browser cannot draw. */
export function GuardedScene(props: Omit<SceneProps, keyof SceneSettings>): ReactNode {
  const settings = useSceneSettings()
  const [drawing, setDrawing] = useState(() => ({ attempt: 0, possible: canDrawWebGl(), lost: false }))
  const retry = (): void => setDrawing({ attempt: drawing.attempt + 1, possible: canDrawWebGl(), lost: false })

  function onContextChange(lost: boolean): void {
    setDrawing((before) => ({ ...before, lost }))
    props.onContextChange?.(lost)
  }

  if (!drawing.possible) return <GraphicsTrouble cause="unavailable" onRetry={retry} />
  return (
    <ErrorBoundary
      key={drawing.attempt}
      fallback={<GraphicsTrouble cause="failed" onRetry={() => location.reload()} />}
    >
      <Suspense fallback={<Loading />}>
        <Scene {...props} {...settings} onContextChange={onContextChange} />
      </Suspense>
      {drawing.lost && <GraphicsTrouble cause="lost" onRetry={retry} />}
    </ErrorBoundary>
  )
}
