import { useLayoutEffect, useRef, type RefObject } from 'react'
import type { Hex } from '../../../lib/hex'
import { towerAt } from '../../../rules/build/towers'
import { useAppSelector } from '../../app/hooks'
import { everyFrame } from '../../platform/everyFrame'
import type { CameraHandle } from '../../scene/contract'
import { selectRun } from '../run/runSelectors'
import { placeBeside } from './placeBeside'

/** In hexes from the selection's centre: its neighbours and their links stay in sight. */
const CLEARANCE = 1.6
/** In pixels, from a tile's centre: its plinth and its rank are seen whole. */
const ABOVE_SHEET = 44

function follow(area: HTMLElement, camera: CameraHandle, at: Hex, company: readonly Hex[]): void {
  const panel = area.firstElementChild
  if (!(panel instanceof HTMLElement)) return
  const bounds = area.getBoundingClientRect()
  const [centre, neighbour] = [camera.locate(at), camera.locate({ ...at, q: at.q + 1 })]
  const gap = CLEARANCE * Math.hypot(neighbour.x - centre.x, neighbour.y - centre.y)
  const spreadOf = (hexes: readonly Hex[]): { left: number; right: number } => {
    const places = hexes.map((hex) => camera.locate(hex).x - bounds.left)
    return { left: Math.min(...places) - gap, right: Math.max(...places) + gap }
  }
  const size = { width: panel.offsetWidth, height: panel.offsetHeight }
  const all = spreadOf([at, ...company])
  const clearsAll = Math.max(all.left, bounds.width - all.right) >= size.width
  const { x, y } = placeBeside({ ...(clearsAll ? all : spreadOf([at])), y: centre.y - bounds.top }, size, bounds)
  area.style.setProperty('--x', `${x}px`)
  area.style.setProperty('--y', `${y}px`)
}

/** A sheet cannot step aside, so the board slides out from under it. */
function uncover(area: HTMLElement | null, camera: CameraHandle | null, at: Hex): void {
  const panel = area?.firstElementChild?.getBoundingClientRect()
  if (!panel || !camera) return
  const { x, y } = camera.locate(at)
  const lowest = panel.top - ABOVE_SHEET
  if (x > panel.left && x < panel.right && y > lowest) camera.reveal(at, lowest)
}

/** Keeps `--x` and `--y` of an area at the place for its panel as the camera moves, without rendering. */
export function useBesideSelection(camera: RefObject<CameraHandle | null>): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null)
  const selection = useAppSelector((state) => state.control.selection)
  const { board } = useAppSelector(selectRun)

  useLayoutEffect(() => {
    if (!selection || 'enemy' in selection) return
    // This round's stones are compared and picked in turn, so the panel of one keeps off the others too.
    const stones = towerAt(board, selection.at)?.fresh ? board.towers.filter((tower) => tower.fresh) : []
    const company = stones.map((tower) => tower.at)
    const place = (): void => {
      if (area.current && camera.current) follow(area.current, camera.current, selection.at, company)
    }
    place()
    return everyFrame(place)
  }, [camera, selection, board])

  // Not on a change of the board, which may be a teammate's doing.
  useLayoutEffect(() => {
    if (selection && 'at' in selection) uncover(area.current, camera.current, selection.at)
  }, [camera, selection])

  return area
}
