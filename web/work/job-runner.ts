// One worker for one kind of job. Only the newest request counts: it cancels the one before.
import type { JobInput, JobName, JobResult, JobOutput } from './jobs.js';
import JobWorker from './worker.js?worker&inline';

/**
 * A cancelled job gets this long to finish before its worker is stopped. During a drag, waiting is quicker than
 * starting a new worker. Only speed rests on this.
 */
const GRACE_MS = 200;

interface Request<Name extends JobName> {
  readonly input: JobInput<Name>;
  readonly done: (result: JobResult<JobOutput<Name>>) => void;
}

export class JobRunner<Name extends JobName> {
  readonly #name: Name;
  #worker: Worker | undefined;
  #isReady = false;
  #running: Request<Name> | undefined;
  /** The newest request, until the worker is free to start it. */
  #wanted: Request<Name> | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;

  constructor(name: Name) {
    this.#name = name;
  }

  /** Replaces any earlier request. Without a request, it only cancels. */
  ask(request: Request<Name> | undefined): void {
    this.#wanted = request;
    if (this.#running) this.#grace ??= setTimeout(() => this.#finish(true), GRACE_MS);
    else this.#start();
  }

  #start(): void {
    if (!this.#wanted) return;
    this.#worker ??= this.#spawn();
    if (!this.#isReady) return;
    this.#running = this.#wanted;
    this.#wanted = undefined;
    this.#worker.postMessage([this.#name, this.#running.input]);
  }

  #finish(stopWorker: boolean): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#running = undefined;
    if (stopWorker && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
      this.#isReady = false;
    }
    this.#start();
  }

  #spawn(): Worker {
    const worker = new JobWorker();
    worker.onmessage = ({ data }: MessageEvent<JobResult<JobOutput<Name>> | 'ready'>) => {
      if (data === 'ready') this.#isReady = true;
      else this.#running?.done(data);
      this.#finish(false);
    };
    worker.onerror = () => {
      const message = 'The browser stopped the background work. Reload the page.';
      (this.#wanted ?? this.#running)?.done({ failure: { isLimit: true, message } });
      this.#wanted = undefined;
      this.#finish(true);
    };
    return worker;
  }
}
