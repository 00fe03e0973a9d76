<!-- The dock: what is asked, what has been chosen so far, and the choices that are not on the table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dock from "../../parts/Dock.svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import type { BoardProps } from "../../shell/games";
  import { t } from "../../shell/words.svelte";
  import { distinct } from "../data";
  import type { Reading } from "../generic/faces";
  import { fieldName, question, verb } from "../naming";
  import type { Chooser } from "./chooser.svelte";
  import Offers from "./Offers.svelte";
  import type { Step } from "./steps";
  import { isPair } from "./targets";

  type Props = BoardProps<unknown> & {
    chooser: Chooser;
    reading: Reading;
    /** The choices wait behind a button, since the board has its own way to make them. */
    folded?: boolean;
    children?: Snippet;
  };
  let { session, afterGame, chooser, reading, folded = false, children }: Props = $props();

  let unfolded = $state(false);
  const offering = $derived(!folded || unfolded);
  const types = $derived(distinct(chooser.paths.map(({ move }) => move.type), (type) => type));

  function said({ role, argument, value, target }: Step): string {
    if (role === "end" || !target) return role === "argument" ? reading.naming.plain(value, argument) : "";
    if (target.face) return target.face.name || target.face.value;
    if (target.kind === "seat") return session.name(Number(value));
    if (target.kind === "place") return `${fieldName(argument)} ${Number(value) + 1}`;
    return isPair(value) ? t("board-cell", { row: value[0] + 1, column: value[1] + 1 }) : "";
  }

  /** The prompt then says who is waited for, so the hint has to name the move. */
  const outOfTurn = $derived(!chooser.begun && !session.myTurn);

  const prompt = $derived.by(() => {
    if (outOfTurn) return;
    const action = types.length === 1 ? verb(types[0]) : undefined;
    if (!chooser.begun) return question(types[0] ?? "") ?? (action && chooser.paths.length > 1 ? action : t("board-choose"));
    return [action, ...chooser.taken.map(said)].filter(Boolean).join(" · ") || t("board-choose");
  });

  function toPick({ argument }: Step): string {
    if (outOfTurn) return question(types[0]) ?? `${verb(types[0])}…`;
    return chooser.begun || !question(types[0]) ? t("board-pick", { what: fieldName(argument) }) : "";
  }

  const hint = $derived.by(() => {
    const read = chooser.taken.flatMap(({ target }) => (target?.face?.wordy ? target.face.lines : []));
    const asked = chooser.next.find(({ role, target }) => role === "argument" && !target);
    const taps = distinct(chooser.next.flatMap(({ target }) => target?.kind ?? []), (kind) => kind).map((what) => {
      const moves = chooser.paths.filter(({ stages }) => stages[0]?.some(({ target }) => target?.kind === what));
      const verbs = distinct(moves, ({ move }) => move.type).map(({ move }) => verb(move.type));
      return types.length > 1 || outOfTurn ? t("board-tap-to", { what, moves: verbs.join(", ") }) : t("board-tap", { what });
    });
    return [...read, ...taps, asked && offering && toPick(asked)].filter(Boolean).join(" ") || undefined;
  });
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && isShortcut(event) && chooser.back()} />

<Dock {session} {afterGame} {prompt} {hint}>
  {#snippet action()}
    {#if chooser.begun}
      <button class="button small" onclick={() => (chooser.back(), session.guard())}>{t("cancel")}</button>
    {:else if folded && chooser.paths.length}
      <button class="button small" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>{t("board-all-moves")}</button>
    {/if}
  {/snippet}
  {#if offering}<Offers {chooser} {reading} />{/if}
  {@render children?.()}
</Dock>
