/** Keep the screen on until the returned function is called. The lock is lost whenever the page is hidden. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const take = () => {
    if (document.visibilityState === "visible") lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}
