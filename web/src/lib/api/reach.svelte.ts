import { online } from "svelte/reactivity/window";

/** Whether the last request to the server went unanswered. */
export const reach = $state({ lost: false });

export const isOutOfReach = (): boolean => reach.lost || online.current === false;
