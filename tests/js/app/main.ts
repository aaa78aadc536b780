import { type Board, load } from "tilebase";

const tilebase = await load();
const boards: Board[] = tilebase.scramble({ size: "4x4", distance: 30, seed: 1 });
const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  document.body.textContent = `${tilebase.distance("867254301")} and ${data}`;
};
worker.postMessage(boards[0]);

// @ts-expect-error: the types know the options.
export const wrong = () => tilebase.solve("867254301", { effort: "high" });
