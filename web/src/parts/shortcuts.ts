/** Whether a key press is meant for the board, and not for a text box, a sheet or the browser. `sheets` are those that keep it. */
export function isShortcut(event: KeyboardEvent, sheets = "dialog[open]"): boolean {
  const typing = event.target instanceof HTMLElement && event.target.matches("input:not([type=range]), select, textarea");
  return !typing && !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector(sheets);
}

/** By its place on the keyboard, since a French one needs Shift for digits. */
export function digitOf(event: KeyboardEvent): number | undefined {
  const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  return digit === undefined ? undefined : Number(digit);
}
