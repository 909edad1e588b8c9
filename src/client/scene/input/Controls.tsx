import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useEffectEvent, useRef } from 'react'
import { hexKey, type Hex } from '../../../lib/hex'
import { keeperOf } from '../../../rules/keeper/keeper'
import { hintArrow } from '../board/hintArrow'
import type { Pixel, View } from '../camera/optics'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { BoardPick, SceneProps } from '../contract'
import { quarriesOf } from '../enemies/stature'
import { heightOf } from '../towers/towerLooks'
import { bindGestures } from './bindGestures'
import { pickEnemy } from './pickEnemy'
import { pickMarkedHex, pickObstacle, picksKeeper, type Body } from './pickHex'
import { picksChest } from './picksChest'
import { picksPond } from './picksPond'

const MOUSE_BUTTONS = ['primary', undefined, 'secondary'] as const

/** Turns pointers into camera moves, picks and hovers. */
export function Controls({
  board,
  battle,
  level,
  marks: { hint = [], ghost, invited, keeper: inHand },
  onPick,
  onHover,
}: Pick<SceneProps, 'board' | 'battle' | 'level' | 'marks' | 'onPick' | 'onHover'>): null {
  const canvas = useThree((state) => state.gl.domElement)
  const rig = useRig()
  const signScale = useSignScale()
  const mouse = useRef<{ pixel?: Pixel; view?: View; key?: number }>({})

  const bodies = (): Body[] => board.towers.map((tower) => ({ at: tower.at, height: heightOf(tower) }))

  const sought = inHand ? invited : []
  const chestAt = (pixel: Pixel): Hex | undefined =>
    sought.find((at) => picksChest(rig.rayThrough(pixel), at, rig.view.yaw))

  function hexAt(pixel: Pixel, touch = false): Hex | undefined {
    // A mouse's ghost follows it, and would stick if it won the pick.
    const aimed = touch && ghost ? [ghost.at] : []
    // The treasure glows through its cover, so it is picked where it is seen.
    const marked = [...aimed, ...hint, ...sought]
    const arrows = hint.map((at) => hintArrow(at, board.towers, rig.view, signScale()))
    return chestAt(pixel) ?? pickMarkedHex(rig.rayThrough(pixel), board.map.tiles, bodies(), marked, arrows, level)
  }

  function hover(pixel: Pixel | undefined): void {
    const at = pixel && hexAt(pixel)
    const key = at && hexKey(at)
    if (key !== mouse.current.key) onHover?.(at)
    mouse.current = { pixel, view: rig.view, key }
  }

  function pick(pixel: Pixel, how: Omit<BoardPick, 'at' | 'obstacle' | 'enemy' | 'keeper' | 'pond'>): void {
    const ray = rig.rayThrough(pixel)
    const enemy = battle && pickEnemy(ray, quarriesOf(battle))
    const keeper = !chestAt(pixel) && picksKeeper(ray, keeperOf(board), board.map.tiles, bodies(), level)
    const at = hexAt(pixel, how.touch)
    onPick?.({
      at,
      obstacle: at ? undefined : pickObstacle(ray, board.map),
      enemy,
      keeper,
      pond: !at && picksPond(ray, board.map),
      ...how,
    })
  }

  const onPoint = useEffectEvent(hover)
  const onHold = useEffectEvent((pixel: Pixel) => pick(pixel, { button: 'hold', touch: true, shift: false }))
  const onTap = useEffectEvent((pixel: Pixel, event: PointerEvent) => {
    const button = MOUSE_BUTTONS[event.button]
    const modified = event.altKey || event.ctrlKey || event.metaKey
    if (button) pick(pixel, { button, touch: event.pointerType === 'touch', shift: event.shiftKey, modified })
  })
  useEffect(() => bindGestures(canvas, rig, { onTap, onHold, onPoint }), [canvas, rig])

  // The board can also move under a mouse that stays still.
  useFrame(() => {
    const { pixel, view } = mouse.current
    if (pixel && view !== rig.view) hover(pixel)
  })

  return null
}
