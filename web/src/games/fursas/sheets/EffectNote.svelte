<script lang="ts">
  import { signed, t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import { type Effect, GM, type Pending } from "../view";
  import Form from "./Form.svelte";
  import Note from "./Note.svelte";
  import Pay from "./Pay.svelte";

  let { effect, test }: { effect: Effect; test?: Pending } = $props();

  const desk = getDesk();
  const inScene = $derived(desk.view.effects.find(({ id }) => id === effect.id));
  const bearer = $derived.by(() => {
    if (!inScene) return t("this-test-only");
    if (inScene.on === null) return t("every-player");
    return inScene.on === GM ? inScene.figure || t("every-figure") : desk.session.name(inScene.on);
  });
  const mayRemove = $derived(desk.gm || (!inScene && test?.seat === desk.seat && !test.imposed));
</script>

<Form title={desk.effectName(effect)}>
  <Note picture={effect.kind}>
    <b>{t(`kind-${effect.kind}`)}{#if effect.points}{" · "}{signed(effect.points)}{/if}</b>
    <p>{t("bears-on", { bearer })}</p>
    <p class="help">{t(`about-${effect.kind}`)}</p>
  </Note>
  {#if effect.cancelled}
    <b>{t("already-cancelled")}</b>
  {:else if effect.cancellable}
    {#if !test && inScene?.cancelled_for.length}
      <b>{t("cancelled-for", { names: desk.session.names(inScene.cancelled_for) })}</b>
    {/if}
    <Pay label={t("cancel-with")} move={{ type: "cancel", effect: effect.id, test: test?.id }} />
  {/if}
  {#if desk.gm && inScene && test}
    <button type="button" class="button" onclick={() => desk.play({ type: "amend", test: test.id, waived: [...test.waived, effect.id] })}>
      {t("waive")}
    </button>
  {/if}
  {#if mayRemove}
    <button type="button" class="button" onclick={() => desk.play({ type: "lift", effect: effect.id })}>{t("lift")}</button>
  {/if}
</Form>
