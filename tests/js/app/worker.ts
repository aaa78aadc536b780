import { load } from "tilebase";

self.onmessage = async ({ data }) => postMessage((await load()).solve(data)?.length);
