// Cuts each legal move into steps, so that hundreds of moves come down to a few choices at a time.

import type { Move } from "../../shell/types";
import { distinct, ends, isScalar } from "../data";
import { isPair, type Locator, type Target, type Targets } from "./targets";

export type Step = {
  key: string;
  /** The move's type, one of its arguments, or the end of a list. */
  role: "type" | "argument" | "end";
  argument: string;
  value: unknown;
  /** Where to tap. Without one, the step is offered in the dock. */
  target?: Target;
  /** It is asked for even when there is no other choice. */
  confirms?: boolean;
};

/** The steps that are left. Those of one stage may be taken in any order. */
export type Path = { move: Move; stages: Step[][] };

type Argument = [name: string, value: unknown];

const END: Step = { key: "end", role: "end", argument: "", value: null, confirms: true };
const AXES = [["row", "column"], ["row", "col"], ["y", "x"]];

/** On a grid, a row and a column are one cell. */
function argumentsOf({ type, ...args }: Move, onGrid: boolean): Argument[] {
  return distinct(
    Object.entries(args).map(([name, value]): Argument => {
      for (const axes of onGrid ? AXES : []) {
        const prefix = name.replace(/[a-z]+$/, "");
        const cell = axes.map((axis) => args[prefix + axis]);
        if (ends(name, ...axes) && isPair(cell)) return [`${prefix}cell`, cell];
      }
      return [name, value];
    }),
    ([name]) => name,
  );
}

/** How one argument of one type of move is chosen, given all the values that it takes. */
function stagesFor(argument: string, values: unknown[], targets?: Targets): (value: unknown) => Step[][] {
  const isCell = (value: unknown) => isPair(value) && ends(argument, "cell", "square", "from", "to", "at");
  const isList = (value: unknown): value is unknown[] => Array.isArray(value) && !isCell(value) && value.every((item) => isScalar(item) || isPair(item));
  const locate: Locator | undefined = targets?.locator(argument, values.flatMap((value) => (isList(value) ? value : [value])));
  const stepFor = (value: unknown): Step => {
    const target = locate?.(value);
    return { key: target?.key ?? JSON.stringify([argument, value]), role: "argument", argument, value, target };
  };

  const lists = distinct(values.filter(isList), (list) => JSON.stringify(list));
  const reordered = distinct(lists, (list) => list.map(String).sort().join("\n")).length < lists.length;
  const ordered = reordered || (!locate && lists.flat().some((item) => typeof item !== "string"));
  return (value) => {
    if (!isList(value) || !value.length) return [[stepFor(value)]];
    return ordered ? value.map((item) => [stepFor(item)]) : [value.map(stepFor)];
  };
}

/** A move begins with its first tap, if it has one. Its type comes next, then its other arguments in order. */
export function pathsOf(legal: Move[], targets?: Targets): Path[] {
  return distinct(legal, ({ type }) => type).flatMap(({ type }) => {
    const moves = legal.filter((move) => move.type === type);
    const given = moves.map((move) => argumentsOf(move, targets?.hasGrid ?? false));
    const all = given.flat();
    const valuesOf = (name: string) => all.flatMap(([other, value]) => (other === name ? [value] : []));
    const cutters = new Map(distinct(all, ([name]) => name).map(([name]) => [name, stagesFor(name, valuesOf(name), targets)]));

    return moves.map((move, index) => {
      const parts = given[index].map(([name, value]) => ({
        stages: cutters.get(name)!(value),
        several: Array.isArray(value) && name.endsWith("s") && value.length > 0,
      }));
      const first = parts.find(({ stages }) => stages.flat().every(({ target }) => target));
      const rest = parts.filter((part) => part !== first);
      const confirms = first?.several || (!rest.length && first?.stages[0][0].target?.face?.wordy);
      const typed: Step = { key: `type ${type}`, role: "type", argument: "", value: type, confirms };
      const stages = [...(first?.stages ?? []), [typed], ...rest.flatMap((part) => (part.several ? [...part.stages, [END]] : part.stages))];
      return { move, stages };
    });
  });
}

export const nextSteps = (paths: Path[]) => distinct(paths.flatMap(({ stages }) => stages[0] ?? []), ({ key }) => key);

/** The paths that go through a step, and what is left of them. */
export function after(paths: Path[], key: string): Path[] {
  return paths.flatMap(({ move, stages: [stage = [], ...later] }) => {
    const index = stage.findIndex((step) => step.key === key);
    return index < 0 ? [] : [{ move, stages: stage.length > 1 ? [stage.toSpliced(index, 1), ...later] : later }];
  });
}
