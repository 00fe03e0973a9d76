<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import Marker from "../realm/Marker.svelte";
  import Note from "./Note.svelte";

  /** Each chapter's rules, with their pieces. */
  const CHAPTERS = {
    vote: { read: "quill", stake: "power", pass: "pass", leader: "leader", moderator: "moderator", deals: "deal" },
    realm: { stability: "stability", chronicles: "chronicle-positive", envelopes: "envelope", time: "skull" },
    score: { agenda: "agenda-opulent", extras: "points", honours: "prestige", achievements: "achievement", finale: "crown-holds" },
  };
  const MARKERS = [
    { key: "marker-up", row: 11, up: true },
    { key: "marker-down", row: 7, up: false },
    { key: "marker-momentum", row: 14, up: true, momentum: true },
  ];
</script>

<p class="quoted">{t("rule-aim")}</p>

{#each Object.entries(CHAPTERS) as [chapter, rules] (chapter)}
  <h3>{t(`rules-${chapter}`)}</h3>
  {#if chapter === "realm"}
    <div class="markers">
      {#each MARKERS as { key, ...marker } (key)}
        <figure><span><Marker {...marker} /></span><figcaption>{t(key)}</figcaption></figure>
      {/each}
    </div>
    <p class="momentum">{t("rule-momentum")}</p>
  {/if}
  <div class="rules">
    {#each Object.entries(rules) as [rule, name] (rule)}
      <Note {name} title={t(`rule-${rule}-title`)}>{t(`rule-${rule}`)}</Note>
    {/each}
  </div>
{/each}

<style>
  .quoted {
    font-size: 1.2rem;
  }

  h3 {
    margin-top: 0.4rem;
    border-bottom: 3px double #b58a3a;
    color: var(--red);
    font-size: 1.35rem;
  }

  .rules {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 0.8rem 1.4rem;
  }

  .markers {
    --turn: 0deg;
    display: flex;
    padding: 0.7rem 0.4rem 0.5rem;
    border-radius: 0.7rem;
    background: var(--plum);
    color: var(--on-dark);
  }

  figure {
    display: grid;
    flex: 1;
    align-content: start;
    justify-items: center;
    gap: 0.3rem;
    font-size: 0.82rem;
    text-align: center;
  }

  span {
    width: 2.4rem;
  }

  .momentum {
    font-size: 0.94rem;
  }
</style>
