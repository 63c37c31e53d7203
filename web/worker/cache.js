// One cache for each folder that holds a copy of the game. No other cache is ever touched.
export const cacheName = (folder) => `codebreaker:${new URL(folder).pathname}`;

// Marks an answer from that cache, which has been checked and needs no counting.
export const KEPT = "X-Codebreaker-Kept";
export const INVENTORY = "build.json";
