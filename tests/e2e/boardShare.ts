export const LEAST_BOARD_SHARE = 0.6

/**
 * The share of the screen where the board is under nothing that is painted, however see-through and whether or not it
 * takes touches. A rounded corner counts as covered. It runs in the page.
 */
export function boardShare(): number {
  const board = document.querySelector('[role=application]')
  const paints = (element: Element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || element.matches('button, p, svg')
  }
  /** The part of an element that its scrolling and clipping ancestors leave, as left, top, right and bottom. */
  function shownPart(element: Element) {
    const boxes = [element.getBoundingClientRect()]
    for (let frame = element.parentElement; frame; frame = frame.parentElement) {
      if (getComputedStyle(frame).overflow !== 'visible') boxes.push(frame.getBoundingClientRect())
    }
    return [
      Math.max(0, ...boxes.map((box) => box.left)),
      Math.max(0, ...boxes.map((box) => box.top)),
      Math.min(innerWidth, ...boxes.map((box) => box.right)),
      Math.min(innerHeight, ...boxes.map((box) => box.bottom)),
    ].map(Math.round)
  }

  const free = new Uint8Array(innerWidth * innerHeight).fill(1)
  for (const element of document.body.querySelectorAll('*')) {
    if (element.contains(board) || board?.contains(element) || !paints(element)) continue
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue
    const [left, top, right, bottom] = shownPart(element)
    for (let y = top; y < bottom; y++) free.fill(0, y * innerWidth + left, y * innerWidth + Math.max(left, right))
  }
  return free.reduce((sum, pixel) => sum + pixel, 0) / free.length
}
