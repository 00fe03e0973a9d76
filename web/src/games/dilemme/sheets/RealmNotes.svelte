<!-- The tracks, the chronicles and the time, in words. -->
<script lang="ts">
  import { local, t } from "../../../shell/words.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import Note from "./Note.svelte";

  let { game }: { game: Game } = $props();

  const view = $derived(game.view);
</script>

{#each view.tracks as { resource, row, up, momentum, steady, chronicles } (resource)}
  <Note name={resource} title={t("resource", { resource })}>
    <p>{t("marker-state", { row, up: +up, momentum: +momentum })} {steady ? t("marker-steady") : ""}</p>
    {#each chronicles.filter((chronicle) => chronicle !== null) as { sign, seat, title, age }}
      <p class="help">
        <Piece name="chronicle-{sign}" label={t("a-chronicle", { sign })} />
        {t("chronicle-note", { title: local(title), name: game.name(seat), age })}
      </p>
    {/each}
    {#each view.houses as house, seat}
      {#each house.open_agendas.filter((held) => held.resource === resource) as { sign }}
        <p class="help"><Piece name="points" /> {t("open-agenda-held", { name: game.name(seat), sign })} {t("open-agenda-help", { sign })}</p>
      {/each}
    {/each}
  </Note>
{/each}
<Note name="stability" title={t("stability")}><p>{t("row-of", view.stability)} {t("rule-stability-title")} {t("rule-stability")}</p></Note>
<Note name="skull" title={t("time")}>
  <p>{t("time-state", { count: view.time.skulls.length, spaces: view.time.spaces, last: view.time.last, finale: +view.finale })}</p>
</Note>
<p class="help">{t("rule-momentum")}</p>
