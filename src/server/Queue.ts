/** Runs jobs one after another. One that fails does not hold up the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve()

  run<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.last.then(job)
    this.last = done.catch(() => undefined)
    return done
  }
}
