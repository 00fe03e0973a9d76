<!-- Events as lines of a log. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import type { Session } from "../session/session.svelte";
  import type { Told } from "../types";
  import { t } from "../words.svelte";
  import { followEnd } from "./followEnd";

  type Props = {
    session: Pick<Session, "game" | "say">;
    events: Told[];
    /** Names a list that may be long enough to scroll. */
    label?: string;
    /** Even the events that the log leaves to the board. */
    all?: boolean;
  };
  let { session, events, label, all = false }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol tabindex={label ? 0 : undefined} aria-label={label} {@attach followEnd}>
  {#each events as event}
    {const style = $derived(session.game.logStyle?.(event))}
    {#if style !== "hidden" || all || event.undone}
      {const picture = $derived(session.game.picture?.(event))}
      <li class={style}>
        {#if style !== "heading"}
          <span class="mark">
            {#if "seat" in event.args}
              <Emblem seat={Number(event.args.seat)} size="1.15rem" />
            {:else if picture}
              <img src={picture} alt="" />
            {/if}
          </span>
        {/if}
        {#if event.undone}
          <span><span class="unseen">{t("undone")}</span> <s>{session.say(event)}</s></span>
        {:else}
          <span>{session.say(event)}</span>
        {/if}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    position: relative;
    min-height: 0;
    overflow-y: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    gap: 0.45rem;
    padding: 0.18rem 0;
    line-height: 1.25;
    text-wrap: pretty;
    overflow-wrap: anywhere;
  }

  s {
    color: var(--ink-soft);
  }

  .mark {
    flex: 0 0 1.2rem;
  }

  img {
    width: 1.2rem;
    height: 1.2rem;
  }

  .strong {
    margin-top: 0.3rem;
    font-weight: 900;
  }

  .heading {
    align-items: center;
    margin-top: 0.5rem;
    color: var(--red);
    font-weight: 900;
  }

  .heading::before,
  .heading::after {
    flex: 1;
    border-top: 2px solid #a6263944;
    content: "";
  }
</style>
