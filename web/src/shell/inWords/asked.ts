import type { Move } from "../types";
import type { Choice } from "./types";

/** Whether `move` says all that `asked` does. A board may say more than a lesson's script, such as who is acting. */
export const answers = (move: Move, asked: Move) =>
  Object.keys(asked).every((name) => JSON.stringify(move[name]) === JSON.stringify(asked[name]));

/** The choice that makes a tutorial's move comes first, out of its group, and with its blanks filled in. */
export function withAskedFirst(choices: Choice[], asked: Move): Choice[] {
  const blanksOf = ({ blanks }: Choice) => blanks.map((blank) => ({ ...blank, default: asked[blank.name] ?? blank.default }));
  const moveOf = (choice: Choice) => ({ ...choice.move, ...Object.fromEntries(blanksOf(choice).map((blank) => [blank.name, blank.default])) });
  const found = choices.find((choice) => answers(moveOf(choice), asked));
  if (!found) return choices;
  const others = choices.filter((choice) => choice !== found).map((choice) => ({ ...choice, pressing: false }));
  return [{ ...found, blanks: blanksOf(found), group: "", pressing: true }, ...others];
}
