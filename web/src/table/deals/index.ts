/** What a table with three or more seats loads for its deals, in one piece. */
export { default as Badges } from "./Badges.svelte";
export { default as Prompt } from "./Prompt.svelte";
export { default as SeatDeals } from "./SeatDeals.svelte";
export { default as Warning } from "./Warning.svelte";
