import { PerformanceMonitor } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { useRef, useState, type ReactNode } from 'react'
import { Camera } from './camera/Camera'
import type { View } from './camera/optics'
import { ContextWatch } from './ContextWatch'
import type { SceneProps } from './contract'
import { Stage } from './draw/Stage'
import { Controls } from './input/Controls'
import { World } from './World'

export default function Scene({ camera, ...props }: SceneProps): ReactNode {
  const { board, battle, graphics, projection, calm, paused, showcase } = props
  const lastViewRef = useRef<View>(undefined)
  // A dense screen is drawn at up to twice the resolution, for as long as the device keeps up.
  const [sharpness, setSharpness] = useState(1)
  const lavish = graphics !== 'low'
  const lively = !paused && (lavish || battle !== undefined)

  return (
    <Canvas
      // Antialiasing is fixed when a context is made.
      key={graphics}
      gl={{ antialias: lavish, alpha: false }}
      dpr={lavish ? [1, 1 + sharpness] : 1}
      frameloop={lively ? 'always' : 'demand'}
    >
      <ContextWatch onChange={props.onContextChange} />
      {lavish && lively && (
        <PerformanceMonitor factor={sharpness} step={0.25} onChange={({ factor }) => setSharpness(factor)} />
      )}
      <Stage calm={calm} lavish={lavish} lively={lively} paused={paused}>
        <Camera ref={camera} board={board} projection={projection} showcase={showcase} lastViewRef={lastViewRef}>
          {!showcase && <Controls board={board} battle={battle} onPick={props.onPick} onHover={props.onHover} />}
          <World
            board={board}
            battle={battle}
            marks={props.marks}
            flight={props.flight}
            onRunEvent={props.onRunEvent}
            showcase={showcase}
          />
        </Camera>
      </Stage>
    </Canvas>
  )
}
