/** For a `ref`: scrolls the element into view as it appears. */
export const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView?.({ block: 'nearest' })
