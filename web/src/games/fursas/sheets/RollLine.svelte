<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import type { Roll } from "../view";

  let { roll, onclick }: { roll: Roll; onclick(): unknown } = $props();

  const desk = getDesk();
</script>

<button type="button" class="button small" {onclick}>
  <Emblem seat={roll.seat} size="1.25rem" />
  <span class="clipped"><bdi>{desk.roller(roll)}</bdi> · <bdi>{desk.title(roll)}</bdi></span>
  <b>{roll.total} {t(roll.success ? "success" : "failure")}</b>
</button>

<style>
  span {
    flex: 1;
    text-align: left;
  }
</style>
