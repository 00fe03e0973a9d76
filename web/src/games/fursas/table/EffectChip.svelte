<!-- A modifier or an ability. A tap says what it is, and offers to cancel it. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { signed, t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import type { Effect, Pending } from "../view";
  import Coin from "./Coin.svelte";

  type Props = { effect: Effect; test?: Pending; on?: number | null; cancelledFor?: number[] };
  let { effect, test, on = null, cancelledFor = [] }: Props = $props();

  const desk = getDesk();
</script>

<button type="button" data-spot="effect" class={{ cancelled: effect.cancelled }} onclick={() => desk.open({ is: "effect", effect, test })}>
  <img src={art(effect.kind)} alt="" />
  <bdi class="clipped">{desk.effectName(effect)}</bdi>
  {#if effect.points}<b>{signed(effect.points)}</b>{/if}
  {#if on !== null}<Emblem seat={on} size="1.1em" />{/if}
  {#if effect.cancelled || cancelledFor.length}
    <span class="coin"><Coin mint="common" /></span><span class="unseen">{t("cancelled")}</span>
  {/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.25em;
    max-width: 100%;
    min-height: 2.75rem;
    padding: 0 0.55em 0 0.25em;
    border: 2px solid var(--ink);
    border-radius: 0.6rem;
    background: var(--paper-light);
    color: var(--ink);
    font-size: 0.85em;
    font-weight: 700;
    animation: pop 0.3s;
  }

  img,
  .coin {
    flex: none;
    width: 1.6em;
  }

  .coin {
    animation: pop 0.4s;
  }

  b {
    font-weight: 900;
  }

  .cancelled bdi,
  .cancelled b {
    text-decoration: line-through;
  }
</style>
