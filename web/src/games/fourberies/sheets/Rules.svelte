<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import CardNote from "./CardNote.svelte";

  const LEVELS = ["comedian-1", "tragedian-2", "comedian-3", "tragedian-4", "comedian-5"];
  const ACROBATS = ["chameleon", "ox", "horse", "monkey", "fox", "magpie", "cat"];
</script>

{#snippet rule(drawing: string, key: string)}
  <div class="rule">
    <img src={art(drawing)} alt="" />
    <p><b>{t(`${key}-title`)}</b> {t(key)}</p>
  </div>
{/snippet}

<p class="aim">{t("rule-aim")}</p>

<h3>{t("rules-round")}</h3>
{@render rule("city-1", "rule-travel")}
{@render rule("purse-3", "rule-alone")}
{@render rule("court", "rule-court")}
{@render rule("clash", "rule-clash")}
{@render rule("card-back", "rule-refill")}

<h3>{t("rules-king")}</h3>
{@render rule("king-comedy", "rule-king")}
{@render rule("request", "rule-requests")}

<h3>{t("rules-show")}</h3>
{@render rule("mask-comedy", "rule-pay-actors")}
{@render rule("king-tragedy", "rule-pay-balance")}
{@render rule("court", "rule-pay-best")}
{@render rule("request-open", "rule-pay-requests")}
<p class="help">{t("rule-example")}</p>
<p>{t("rule-between")}</p>

<h3>{t("rules-actors")}</h3>
<div class="cards">
  {#each LEVELS as card, level (card)}<CardNote {card} title={t("level", { level: level + 1 })} />{/each}
</div>

<h3>{t("rules-acrobats")}</h3>
<p>{t("about-acrobat")} {t("rule-acrobats")}</p>
<div class="cards">
  {#each ACROBATS as card (card)}<CardNote {card} />{/each}
</div>

<h3>{t("rules-two")}</h3>
<p>{t("rule-two")}</p>

<h3>{t("rules-keys")}</h3>
<p>{t("rule-keys")}</p>

<style>
  .aim {
    font-size: 1.1rem;
    font-weight: 800;
  }

  h3 {
    margin-top: 0.5rem;
    border-bottom: 2px solid var(--gold);
    color: var(--red);
    font-size: 1.35rem;
  }

  .rule {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    gap: 0.7rem;
  }

  img {
    width: 3rem;
    height: 3rem;
    border-radius: 0.4rem;
    object-fit: cover;
  }

  b {
    font-weight: 900;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.6rem 1.2rem;
  }

  @media (max-width: 19rem) {
    .rule {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.2rem;
    }
  }
</style>
