import { t } from "../locales";
import { toast } from "./toasts.svelte";

/** Copy a field's text, and say whether that worked. The text stays selected, so that it can be copied by hand. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  field.select();
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  // Without HTTPS a browser has only the older way to copy.
  if (written || document.execCommand("copy")) toast(t("copied"));
  else toast(t("copy.failed"), "error");
}
