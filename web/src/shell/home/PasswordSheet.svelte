<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import Tick from "../../parts/Tick.svelte";
  import { Refused } from "../api";
  import door from "../art/keyhole.svg";
  import { t, typeset } from "../words.svelte";
  import type { Question } from "./password.svelte";

  let { question }: { question: Question } = $props();

  const id = $props.id();
  let typed = $state("");
  let shown = $state(false);
  let sending = $state(false);
  let problem = $state("");
  let field: HTMLInputElement;

  // The sheet opens with the focus on its title.
  $effect(() => void setTimeout(() => field?.focus()));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (sending || !typed.trim()) return field.focus();
    [sending, problem] = [true, ""];
    try {
      await question.answer(typed);
    } catch (error) {
      problem = error instanceof Refused ? typeset(error.message) : t("server-unreachable");
      field?.select();
    }
    sending = false;
  }
</script>

<Sheet title={t("password-title")} onclose={() => question.giveUp()}>
  <div class="why">
    <img src={door} alt="" />
    <p>{t(question.changed ? "password-changed" : "password-why")}</p>
  </div>
  <form class="stack" {onsubmit}>
    <div class="labels">
      <label for={id}><b>{t("password-label")}</b></label>
      <Tick label={t("password-show")} bind:checked={shown} />
    </div>
    <input
      {id}
      type={shown ? "text" : "password"}
      bind:value={typed}
      bind:this={field}
      autocomplete="current-password"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={problem !== ""}
    />
    {#if problem}<p role="alert">{problem}</p>{/if}
    <button class="button primary"><Icon name="play" />{t("password-go")}</button>
    <p class="help">{t("password-guests")}</p>
  </form>
</Sheet>

<style>
  .why {
    display: flex;
    align-items: center;
    gap: 1rem;
  }

  img {
    flex: none;
    width: 72px;
    height: 84px;
  }

  .labels {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1rem;
    margin-block: -0.5rem -0.75rem;
  }

  [role="alert"] {
    color: var(--red);
    font-weight: 800;
  }

  .help {
    text-align: center;
  }
</style>
