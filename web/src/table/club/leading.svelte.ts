import { untrack } from "svelte";
import { navigate } from "../../lib/router.svelte";

/**
 * Go to a table as soon as it joins `tables`, which is undefined until they are known. One that was there from the
 * start is left to a button, or nobody could get away from it.
 */
export function leadToNewTable(tables: () => string[] | undefined, mayLeave: () => boolean = () => true): void {
  let known: string[] | undefined;
  $effect(() => {
    const now = tables();
    const fresh = known && now?.find((id) => !known?.includes(id));
    known = now;
    if (fresh && untrack(mayLeave)) navigate(`/table/${fresh}`);
  });
}
