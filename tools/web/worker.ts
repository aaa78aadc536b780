import { type Job, jobs } from "./jobs.js";
import { load } from "./tilebase/index.js";

const loading = load();

self.onmessage = async ({ data }: MessageEvent<{ job: Job; values: unknown[] }>) => {
  try {
    postMessage({ result: Reflect.apply(jobs[data.job], jobs, [await loading, ...data.values]) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
};
