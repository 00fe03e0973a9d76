/**
 * While the words are open the board is only a picture: it takes no focus, says nothing, and opens no sheet.
 * `onshift` is told how far the strips under the top bar reach, and `onclick` that someone wants the board back.
 * Gives the way to undo it all.
 */
export function quietBoard(onshift: (height: number) => void, onclick: () => void): (() => void) | undefined {
  const play = document.querySelector(".play");
  const board = play?.querySelector("main");
  if (!play || !board) return;
  board.inert = true;
  play.addEventListener("click", onclick);

  const closeSheets = () => board.querySelectorAll<HTMLDialogElement>("dialog[open]").forEach((sheet) => sheet.close());
  const sheets = new MutationObserver(closeSheets);
  sheets.observe(board, { subtree: true, attributeFilter: ["open"] });
  closeSheets();

  const strips = new ResizeObserver(([{ target }]) => onshift(target.clientHeight));
  if (play.previousElementSibling) strips.observe(play.previousElementSibling);

  return () => {
    sheets.disconnect();
    strips.disconnect();
    board.inert = false;
    play.removeEventListener("click", onclick);
  };
}
