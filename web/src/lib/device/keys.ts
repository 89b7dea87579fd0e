/** Which keys a page may take for itself. */

/** Whether a key is meant for a field or a dialog. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element && !!target.closest("textarea, select, dialog, input:not([type=radio], [type=checkbox])")
  );
}

/** Whether a key is part of one of the browser's shortcuts, such as Alt and ← for the page before. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** By how many moves a key steps through a game: 0 unless it is a left or right arrow that nothing else wants. */
export function movesOfKey(event: KeyboardEvent): number {
  const onRadio = event.target instanceof Element && event.target.matches("[type=radio]");
  if (event.defaultPrevented || isShortcut(event) || isTyping(event) || onRadio) return 0;
  return { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
}
