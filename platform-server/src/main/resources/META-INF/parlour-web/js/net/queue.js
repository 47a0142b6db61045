/** Runs tasks one at a time, so that answers are shown in order. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  async add(task) {
    const done = this.#last.then(task);
    this.#last = Promise.allSettled([done]);
    // The caller gets a promise of its own, since the browser reports no failure of one that the queue has awaited.
    return await done;
  }
}
