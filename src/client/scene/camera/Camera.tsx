import { useFrame, useThree } from '@react-three/fiber'
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
  type ReactNode,
  type RefObject,
} from 'react'
import { OrthographicCamera, PerspectiveCamera } from 'three'
import type { SceneProps } from '../contract'
import { LONGEST_FRAME } from '../draw/SceneClock'
import { useStage } from '../draw/stageContext'
import { placeOf } from '../space'
import { aimCamera } from './aimCamera'
import { CameraRig } from './CameraRig'
import { ARRIVAL } from './flights'
import { fightScale } from './framing'
import type { View } from './optics'
import { RigContext } from './rigContext'
import { siteOf } from './site'

interface CameraProps extends Pick<SceneProps, 'board' | 'projection' | 'showcase'> {
  ref: SceneProps['camera']
  fighting: boolean
  /** The view to start from, and where to leave it: a change of graphics remakes the canvas, but not the view. */
  lastViewRef: RefObject<View | undefined>
  children: ReactNode
}

const BEFORE_THE_STAGE = -2
const DRIFT = { start: 1.75, radiansPerSecond: 0.025 }

/** Runs the camera, and lends its rig to its children. */
export function Camera({ ref, board, fighting, projection, showcase, lastViewRef, children }: CameraProps): ReactNode {
  const { width, height } = useThree((state) => state.size)
  const canvas = useThree((state) => state.gl.domElement)
  const invalidate = useThree((state) => state.invalidate)
  const set = useThree((state) => state.set)
  const { clock, calm } = useStage()

  const site = useMemo(() => siteOf(board), [board])
  const lens = useMemo(() => ({ width, height, projection }), [width, height, projection])
  const [rig] = useState(() => new CameraRig(site, lens, () => invalidate()))
  useLayoutEffect(() => rig.refit(site, lens), [rig, site, lens])

  const camera = useMemo(
    () => (projection === 'perspective' ? new PerspectiveCamera() : new OrthographicCamera()),
    [projection],
  )
  useLayoutEffect(() => set({ camera }), [set, camera])

  useEffect(() => {
    if (showcase) return () => rig.reset()
    if (lastViewRef.current && !rig.flying) rig.jumpTo(lastViewRef.current)
  }, [rig, showcase, lastViewRef])

  useEffect(() => {
    if (!fighting || showcase || calm) return
    rig.drawBack(fightScale(width))
    return () => {
      rig.comeClose()
      lastViewRef.current = rig.goal
    }
  }, [rig, fighting, width, showcase, calm, lastViewRef])

  const arrive = useEffectEvent(() => {
    if (!showcase && !calm && !lastViewRef.current && board.towers.length === 0) rig.fly(ARRIVAL)
  })
  useLayoutEffect(() => {
    arrive()
    const bound = new AbortController()
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => rig.land(), { signal: bound.signal })
    return () => bound.abort()
  }, [rig])

  useFrame((_, delta) => {
    rig.flyOn(calm ? Infinity : Math.min(delta, LONGEST_FRAME))
    if (showcase) rig.showcase(DRIFT.start + clock.idle * DRIFT.radiansPerSecond)
    else rig.ease(calm ? Infinity : Math.min(delta, LONGEST_FRAME / 3))
    lastViewRef.current = showcase ? undefined : rig.goal
    aimCamera(camera, rig.view, rig.lens)
  }, BEFORE_THE_STAGE)

  useImperativeHandle(
    ref,
    () => ({
      turn: (steps) => rig.turn(steps),
      zoom: (factor) => rig.zoom(factor),
      tilt: (steps) => rig.tilt(steps),
      reset: () => rig.reset(),
      overview: () => rig.overview(),
      reveal: (at, lowest) => rig.reveal(placeOf(at), lowest),
      locate: (at) => {
        rig.land()
        const { left, top } = canvas.getBoundingClientRect()
        const { x, y } = rig.pixelOf(placeOf(at))
        return { x: left + x, y: top + y }
      },
    }),
    [rig, canvas],
  )

  return <RigContext value={rig}>{children}</RigContext>
}
