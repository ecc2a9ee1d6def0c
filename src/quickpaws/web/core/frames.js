// Schedules work round the browser's frames, so that a slow tablet keeps painting.

/**
 * Resolves once the current frame is painted. Call it during an animation frame: a message posted
 * then is delivered after the paint.
 * @returns {Promise<void>}
 */
export const framePainted = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });

/** Resolves once the next frame is painted. A hidden tab gets no frames, so it does not wait. */
export async function nextPaint() {
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await framePainted();
}

/**
 * Runs jobs for several owners, such as the boards on one screen, with a paint between one owner's
 * jobs and the next's. Each owner's jobs run in the order in which they were added.
 * @template Owner
 */
export class Backlog {
  /** @type {Map<Owner, (() => void)[]>} */
  #jobs = new Map();
  #running = false;

  /**
   * Adds a job, and runs it at once if no other has run in this frame.
   * @param {Owner} owner @param {() => void} job
   */
  add(owner, job) {
    this.#jobs.set(owner, [...(this.#jobs.get(owner) ?? []), job]);
    if (!this.#running) this.#run();
  }

  isWaiting() {
    return this.#jobs.size > 0;
  }

  /** Runs every waiting job now. */
  flush() {
    while (this.#jobs.size) this.#runNextOwner();
  }

  clear() {
    this.#jobs.clear();
  }

  async #run() {
    this.#running = true;
    try {
      while (this.#jobs.size) {
        this.#runNextOwner();
        await nextPaint();
      }
    } finally {
      this.#running = false;
    }
  }

  #runNextOwner() {
    const [[owner, jobs]] = this.#jobs;
    this.#jobs.delete(owner);
    for (const job of jobs) job();
  }
}
