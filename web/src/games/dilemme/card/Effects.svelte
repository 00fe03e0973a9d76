<!-- What a card did, one piece for each effect. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import type { Told } from "../../../shell/types";
  import { signed, t } from "../../../shell/words.svelte";
  import type { Game } from "../staging";
  import { EFFECTS } from "../telling";
  import Token from "./Token.svelte";

  let { game, effects }: { game: Game; effects: Told[] } = $props();

  const WORDY: Record<string, string> = { "succession-left": "succession", "key-turned": "key", "pool-changed": "power" };
</script>

<ul>
  {#each effects.filter(({ key }) => EFFECTS.has(key)) as effect}
    {const { key, args } = $derived(effect)}
    {const amount = $derived(Number(args.amount))}
    <li title={game.say(effect)}>
      {#if key === "chronicle-signed"}
        <Token name="chronicle-{args.sign}">{game.say(effect)}</Token>
      {:else if key in WORDY}
        <Token name={WORDY[key]}>{game.say(effect)}</Token>
      {:else if key === "house-gains"}
        <Emblem seat={Number(args.seat)} size="1.5em" />
        <Token name={String(args.what)}>{game.say(effect)}</Token>
      {:else}
        <Token name={String(args.resource ?? "stability")} up={amount > 0}>
          {args.resource ? t("resource", args) : t("stability")}
          {signed(amount)}
          {#if args.bonus}<small>{t("with-momentum", args)}</small>{/if}
        </Token>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    font-size: 0.85em;
  }

  ul:empty {
    display: none;
  }

  li {
    display: flex;
    align-items: center;
    padding: 0.15em 0.6em 0.15em 0.25em;
    border: 1px solid #b58a3a88;
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--paper-light) 70%, transparent);
    overflow-wrap: anywhere;
    animation: pop 0.4s;
  }

  small {
    color: var(--ink-soft);
  }
</style>
