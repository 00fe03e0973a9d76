<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Form from "./Form.svelte";
  import People from "./People.svelte";
  import PoolCount from "./PoolCount.svelte";
  import RollLine from "./RollLine.svelte";

  const desk = getDesk();
  const people = $derived(desk.view.people);
  const seats = $derived(people.flatMap((person, seat) => (person.attended ? [seat] : [])));
</script>

<Form title={t("correct-title")}>
  <p class="help">{t("correct-help")}</p>
  <PoolCount side="common" label={t("pool-common")} />
  <PoolCount side="gm" label={t("pool-gm")} />
  <People
    label={t("who-holds-personal")}
    {seats}
    chosen={seats.filter((seat) => people[seat].personal)}
    onchoose={(seat) => desk.session.play({ type: "correct", reserve: "personal", seat, count: 1 - people[seat].personal })}
  />
  {#if desk.view.rolls.length}<b>{t("correct-a-roll")}</b>{/if}
  {#each desk.view.rolls.toReversed() as roll (roll.id)}
    <RollLine {roll} onclick={() => desk.open({ is: "correct-roll", roll })} />
  {/each}
</Form>
