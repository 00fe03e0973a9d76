<!-- The event on stage, in words, and the way to go on. -->
<script lang="ts">
  import type { Session } from "../shell/session/session.svelte";
  import type { Told } from "../shell/types";
  import { t } from "../shell/words.svelte";
  import Armed from "./Armed.svelte";
  import Emblem from "./Emblem.svelte";
  import Icon from "./Icon.svelte";

  let { session, event }: { session: Session<any>; event: Told } = $props();

  const picture = $derived(session.game.picture?.(event));
</script>

<div class="narration">
  {#key event}
    {#if picture}
      <img src={picture} alt="" />
    {:else if "seat" in event.args}
      <Emblem seat={Number(event.args.seat)} size="2.2rem" />
    {/if}
    <p>{session.say(event)}</p>
  {/key}
  {#if session.beat?.toRead}
    {#key event}
      <Armed><button class="button primary" data-proceed onclick={() => session.proceed()}>{t("continue")}</button></Armed>
    {/key}
  {:else}
    <button class="button small" aria-label={t("skip")} title={t("skip")} onclick={() => session.hurry()}>
      <Icon name="skip" /><span>{t("skip")}</span>
    </button>
  {/if}
</div>

<style>
  .narration {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 3rem;
  }

  img {
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 0.4rem;
    object-fit: cover;
    animation: pop 0.25s;
  }

  p {
    flex: 1;
    min-width: 0;
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
    animation: rise 0.2s;
  }

  @media (max-width: 40rem) {
    span {
      display: none;
    }

    p {
      font-size: 0.9rem;
    }
  }
</style>
