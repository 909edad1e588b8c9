/** All that is wrong with the layout of the top dialog, or else of the page. It runs in the page, so it stands alone. */
export function layoutFaults(): string[] {
  const CONTROLS = 'button, summary, a[href], input, select, textarea'
  const SMALLEST_TARGET = 44
  /** Layout is in fractions of a pixel. */
  const SLACK = 1
  type Box = { left: number; right: number; top: number; bottom: number }

  const style = getComputedStyle
  const inset = (side: string) => parseFloat(style(document.documentElement).getPropertyValue(`--safe-${side}`))
  const safe = {
    left: inset('left'),
    right: innerWidth - inset('right'),
    top: inset('top'),
    bottom: innerHeight - inset('bottom'),
  }
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK
  const fitsAcross = (box: Box, frame: Box) => box.left >= frame.left - SLACK && box.right <= frame.right + SLACK
  const fitsDown = (box: Box, frame: Box) => box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK
  const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : [])
  const scrolls = (element: Element) => ['auto', 'scroll'].includes(style(element).overflowY)
  const nameOf = (element: Element) => `“${(element.ariaLabel ?? element.textContent).slice(0, 40)}”`
  /** What is scrolled out of sight is no fault. */
  const inSight = (box: Box, element: Element) =>
    lineage(element)
      .filter(scrolls)
      .reduce((part, scroller) => common(part, scroller.getBoundingClientRect()), box)
  /** Text for screen readers alone is kept in a box of one pixel. */
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some((one) => one.clientWidth === 1 && one.clientHeight === 1)

  const root = [...document.querySelectorAll('[aria-modal], [role=dialog], [role=alertdialog]')].at(-1) ?? document.body
  // Of a drawing's thousands of parts only the words matter.
  const elements = [...root.querySelectorAll(':not(svg *), text, tspan')].filter(isShown)
  const faults: string[] = []

  if (document.documentElement.scrollWidth > innerWidth) faults.push('overflow: the page scrolls sideways')
  for (const element of elements.filter(scrolls)) {
    if (element.scrollWidth > element.clientWidth + SLACK) faults.push(`overflow: ${nameOf(element)} scrolls sideways`)
  }

  /** What is under the home bar or under a sticky footer can be scrolled clear. */
  const canMove = (element: Element) =>
    lineage(element).some((one) => scrolls(one) && one.scrollHeight > one.clientHeight + SLACK)
  const sticks = (element: Element) => lineage(element).some((one) => style(one).position === 'sticky')
  const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight }

  function checkPlaces(parts: { element: Element; box: Box }[]) {
    const seen = parts
      .map(({ element, box }) => ({ element, box: inSight(box, element) }))
      .filter(({ box }) => hasArea(box))
    for (const [index, { element, box }] of seen.entries()) {
      const onScreen = fitsAcross(box, safe) && fitsDown(box, canMove(element) ? screen : safe)
      if (!onScreen) faults.push(`overflow: ${nameOf(element)} leaves the screen`)
      const other = seen
        .slice(0, index)
        .find(
          (one) => one.element !== element && hasArea(common(one.box, box)) && sticks(one.element) === sticks(element),
        )
      if (other) faults.push(`overlap: ${nameOf(other.element)} and ${nameOf(element)}`)
    }
  }

  const controls = elements.filter((element) => element.matches(CONTROLS))
  // Fish swim past each other, and behind their panel.
  const fixed = controls.filter((element) => !element.matches('[data-fish]'))
  checkPlaces(fixed.map((element) => ({ element, box: element.getBoundingClientRect() })))
  for (const control of controls) {
    // As laid out: a button that was just tapped is drawn a little smaller for a moment.
    const { offsetWidth, offsetHeight } = control.closest('label') ?? (control as HTMLElement)
    if (Math.min(offsetWidth, offsetHeight) < SMALLEST_TARGET) faults.push(`small target: ${nameOf(control)}`)
  }

  const lines = elements.flatMap((element) =>
    [...element.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .flatMap((node) => {
        const range = new Range()
        range.selectNode(node)
        // A font's box is taller than its letters.
        return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
          element,
          box: { left, right, top: top + height / 4, bottom: bottom - height / 4 },
        }))
      }),
  )
  checkPlaces(lines)
  for (const { element, box } of lines) {
    const frames = lineage(element).filter(
      (one) => one.matches(CONTROLS) || style(one).overflowX !== 'visible' || style(one).borderLeftWidth !== '0px',
    )
    const scroller = frames.findIndex(scrolls)
    const fits = frames.every((frame, index) => {
      const bounds = frame.getBoundingClientRect()
      return fitsAcross(box, bounds) && ((scroller >= 0 && index >= scroller) || fitsDown(box, bounds))
    })
    if (!fits) faults.push(`clipped text: ${nameOf(element)}`)
  }

  return [...new Set(faults)]
}
