/**
 * After an update the server no longer has the parts that an open page loads late. The page then reloads, which loses
 * nothing: it is between two screens, and every game is stored. Any other failure is passed on.
 */
export async function reloadIfOutdated(failure: unknown): Promise<never> {
  const script = document.querySelector<HTMLScriptElement>("script[type=module]");
  const answer = script && (await fetch(script.src, { method: "HEAD", cache: "no-store" }).catch(() => null));
  if (answer?.status !== 404 || sessionStorage.getItem("zugwerk.outdated") === script?.src) throw failure;
  sessionStorage.setItem("zugwerk.outdated", script?.src ?? "");
  location.reload();
  return new Promise(() => {});
}
