<script lang="ts">
  import Choice from "../../../parts/Choice.svelte";
  import type { OptionProps } from "../../../shell/games";
  import { t } from "../../../shell/words.svelte";

  let { value, options, seats, disabled, onchoose }: OptionProps = $props();

  const teams = $derived((value as number[] | null) ?? seats.map((_, seat) => seat % 2));
  const choices = $derived(
    Array.from({ length: Math.max(2, seats.length - 1) }, (_, team) => ({ value: team, label: t("team", { team: team + 1 }) })),
  );
</script>

{#if options.mode === "teams"}
  <div role="group" aria-label={t("option-teams")}>
    {#each seats as occupant, seat (seat)}
      <Choice
        label={t("team-of", { name: occupant?.name ?? t("seat-number", { number: seat + 1 }) })}
        {choices}
        value={teams[seat]}
        {disabled}
        onchoose={(team) => onchoose(teams.with(seat, team))}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    padding-left: 0.75rem;
    border-left: 3px solid var(--gold);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
