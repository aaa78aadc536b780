// Runs one job at a time in a worker. Only the newest job matters, and the others give undefined.
import type { Arguments, Job, Result } from "./jobs.js";

/** A new worker must build its tables again, so an outdated job gets this long to end by itself. */
const PATIENCE_MS = 700;

interface Order {
  job: Job;
  values: unknown[];
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class Searcher {
  #worker: Worker | undefined;
  #running: Order | undefined;
  #waiting: Order | undefined;
  #deadline = 0;

  run<Name extends Job>(job: Name, ...values: Arguments<Name>): Promise<Result<Name> | undefined> {
    return new Promise((resolve, reject) => {
      this.forget();
      this.#waiting = { job, values, resolve: resolve as Order["resolve"], reject };
      if (this.#running === undefined) this.#next();
    });
  }

  /** Drops every job, and lets the running one end soon. */
  forget(): void {
    this.#waiting?.resolve(undefined);
    this.#waiting = undefined;
    if (this.#running === undefined) return;
    this.#running.resolve(undefined);
    this.#deadline ||= setTimeout(() => this.#restart(), PATIENCE_MS);
  }

  /** The same, at once. */
  cancel(): void {
    this.forget();
    if (this.#running !== undefined) this.#restart();
  }

  #restart(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#next();
  }

  #next(): void {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#running = this.#waiting;
    this.#waiting = undefined;
    if (this.#running === undefined) return;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ job: this.#running.job, values: this.#running.values });
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if ("error" in data) this.#running?.reject(new Error(data.error));
      this.#running?.resolve(data.result);
      this.#next();
    };
    worker.onerror = () => {
      this.#running?.reject(new Error("the search could not be started"));
      this.#restart();
    };
    return worker;
  }
}
