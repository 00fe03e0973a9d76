<!-- The table's own log, up to the moment shown. With all revealed, a private line says who alone was told it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Lines from "../play/Lines.svelte";
  import { t } from "../words.svelte";
  import type { Screening } from "./screening.svelte";
  import type { ToldAt } from "./types";

  let { screening }: { screening: Screening } = $props();

  /** A long match shows between this many lines and twice as many, so that scrubbing stays quick. */
  const LINES = 500;
  const CUT: ToldAt = { key: "replay-log-cut", args: {}, step: 0 };

  const { narrator } = untrack(() => screening);
  const log = $derived.by(() => {
    const whole = screening.log;
    const cut = Math.floor(whole.length / LINES - 1) * LINES;
    return cut > 0 ? [CUT, ...whole.slice(cut)] : whole;
  });

  const session = {
    game: { ...narrator.game, logStyle: (event: ToldAt) => (event.to ? undefined : narrator.game.logStyle?.(event)) },
    say(event: ToldAt) {
      const told = narrator.say(event);
      return event.to ? t("replay-told-to", { names: narrator.names(event.to), told }) : told;
    },
  };
</script>

<Lines {session} events={log} label={t("log")} />
