import { required } from './required'

/** Gives out its items the lowest first, by a comparison like that of `sort`. */
export class SortedQueue<T> {
  /** The lowest last. */
  private readonly items: T[] = []

  constructor(private readonly compare: (one: T, other: T) => number) {}

  add(item: T): void {
    let low = 0
    for (let high = this.items.length; low < high;) {
      const middle = (low + high) >> 1
      if (this.compare(required(this.items[middle]), item) > 0) low = middle + 1
      else high = middle
    }
    this.items.splice(low, 0, item)
  }

  take(): T | undefined {
    return this.items.pop()
  }
}
