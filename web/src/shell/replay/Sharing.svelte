<!-- The link to this moment, and the match's record. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../../parts/Icon.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import { attempt } from "../notices.svelte";
  import type { Links } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import { t } from "../words.svelte";
  import { addressOf } from "./place";
  import type { Screening } from "./screening.svelte";

  let { screening, onclose }: { screening: Screening; onclose(): void } = $props();

  const { archive, match, step, viewpoint, outline, place } = untrack(() => screening);
  const asked = archive.isFile
    ? Promise.resolve({ links: [], why_none: null })
    : attempt(() => archive.read<Links>(`/replays/${match}/links?step=${step}&seat=${viewpoint}`));
</script>

<Sheet title={t("replay-share")} {onclose}>
  <h3>{t("replay-link")}</h3>
  {#if archive.isFile}
    <ShareLink {asked} help={t("replay-link-file")} here={addressOf(archive.id, place)} />
  {:else}
    <ShareLink {asked} help={t(outline.any_seat ? "replay-link-help" : "replay-link-campaign", { step })} />
    <h3>{t("replay-record")}</h3>
    {#if outline.has_record}
      <p class="help">{t("replay-record-help")}</p>
      <!-- A plain link: read as JSON by a script, the record's large numbers would lose digits. -->
      <a class="button" href="api/tables/{archive.id}/replays/{match}/record" download><Icon name="save" /> {t("replay-download")}</a>
    {:else}
      <p class="help">{t("record-withheld")}</p>
    {/if}
  {/if}
</Sheet>
