import './catalogue'

import { Canvas } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import { Camera } from './camera/Camera'
import type { View } from './camera/optics'
import { ContextWatch } from './ContextWatch'
import type { SceneProps } from './contract'
import { Stage } from './draw/Stage'
import { Controls } from './input/Controls'
import { PaceWatch } from './PaceWatch'
import { World } from './World'

/** Of the screen's own pixels to a CSS pixel. */
const MOST_PIXELS = { low: 1, medium: 1.25, high: 2 }

export default function Scene({ camera, ...props }: SceneProps): ReactNode {
  const { board, battle, level, graphics, projection, calm, paused, showcase, onTooSlow } = props
  const lastViewRef = useRef<View>(undefined)
  const lavish = graphics !== 'low'
  const lively = !paused && ((lavish && !calm) || battle !== undefined)

  return (
    <Canvas
      // Antialiasing is fixed when a context is made. Only the player's own choice is worth the stall of a new one.
      key={onTooSlow ? 'auto' : String(lavish)}
      gl={{ antialias: lavish, alpha: false }}
      dpr={[1, MOST_PIXELS[graphics]]}
      frameloop={lively ? 'always' : 'demand'}
    >
      <ContextWatch onChange={props.onContextChange} />
      {onTooSlow && lively && <PaceWatch level={graphics} onTooSlow={onTooSlow} />}
      <Stage key={String(lavish)} calm={calm} lavish={lavish} lively={lively} paused={paused}>
        <Camera
          ref={camera}
          board={board}
          fighting={battle !== undefined}
          projection={projection}
          showcase={showcase}
          lastViewRef={lastViewRef}
        >
          {!showcase && (
            <Controls
              board={board}
              battle={battle}
              level={level}
              marks={props.marks}
              onPick={props.onPick}
              onHover={props.onHover}
            />
          )}
          <World
            board={board}
            battle={battle}
            marks={props.marks}
            company={props.company}
            flight={props.flight}
            level={level}
            onRunEvent={props.onRunEvent}
            onAwait={props.onAwait}
            showcase={showcase}
          />
        </Camera>
      </Stage>
    </Canvas>
  )
}
