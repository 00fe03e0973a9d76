<!-- A modifier or an ability for the scene or, with `test`, for that Test alone. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import { GM, isModifier, type Kind, type Pending } from "../view";
  import { MODIFIERS, UP_TO_FIVE } from "./fields";
  import Form from "./Form.svelte";
  import NumberField from "./NumberField.svelte";
  import TextField from "./TextField.svelte";

  let { test }: { test?: Pending } = $props();

  type Target = { on?: number; figure?: string };

  const desk = getDesk();
  const kinds: Kind[] = desk.gm ? ["situation", "range", "ability", "constant", "material"] : ["situation", "range"];
  let kind = $state<Kind>("situation");
  let name = $state("");
  let points = $state<number | null>(-5);
  let raises = $state<number | null>(0);
  let target = $state("{}");

  const modifier = $derived(isModifier(kind));
  const figures = $derived([...new Set(desk.view.people[GM].saved.map((saved) => saved.figure))].filter(Boolean));
  const targets = $derived<[Target, string][]>([
    [{}, t("every-player")],
    ...desk.players.map((on): [Target, string] => [{ on }, desk.view.people[on].character || desk.session.name(on)]),
    [{ on: GM }, t("every-figure")],
    ...figures.map((figure): [Target, string] => [{ on: GM, figure }, figure]),
  ]);

  function add() {
    const where = test ? { test: test.id } : JSON.parse(target);
    const called = name.trim() || (test && modifier ? "" : t(`short-${kind}`));
    return desk.play({ type: "effect", kind, name: called, value: modifier ? points : raises, ...where });
  }
</script>

<Form title={t(test ? "add-modifier" : "effect-title")} action={t("effect-action")} onsubmit={add}>
  <div class="kinds" role="group" aria-label={t("effect-kind")}>
    {#each kinds as one}
      <button type="button" aria-pressed={one === kind} onclick={() => (kind = one)}><img src={art(one)} alt="" />{t(`short-${one}`)}</button>
    {/each}
  </div>
  <p class="help">{t(`about-${kind}`)}</p>
  <TextField label={t("name-optional")} bind:value={name} suggestions={kind === "situation" ? t("usual-situations").split(", ") : []} />
  {#if modifier}
    <NumberField label={t("effect-points")} bind:value={points} usual={MODIFIERS} least={-99} />
  {:else}
    <NumberField label={t("raises")} bind:value={raises} usual={UP_TO_FIVE} most={5} />
  {/if}
  {#if !test}
    <label>
      {t("effect-on")}
      <select bind:value={target}>
        {#each targets as [value, words]}<option value={JSON.stringify(value)}>{words}</option>{/each}
      </select>
    </label>
  {/if}
</Form>

<style>
  .kinds {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.2rem;
  }

  button {
    display: grid;
    justify-items: center;
    padding: 0.3rem 0;
    border: 2px solid transparent;
    border-radius: 0.6rem;
    background: var(--paper-shade);
    font-size: 0.72rem;
    font-weight: 800;
  }

  [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--gold);
  }

  img {
    width: 2.3rem;
  }

  .help {
    min-height: 2.7em;
  }

  label {
    display: grid;
    gap: 0.2rem;
    font-weight: 800;
  }

  @media (max-width: 19rem) {
    .kinds {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-flow: row;
    }
  }
</style>
