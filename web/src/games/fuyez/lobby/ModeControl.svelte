<script lang="ts">
  import Choice from "../../../parts/Choice.svelte";
  import type { OptionProps } from "../../../shell/games";
  import { t } from "../../../shell/words.svelte";

  let { value, disabled, onchoose }: OptionProps = $props();

  const choices = $derived(["race", "teams", "coop", "endless"].map((value) => ({ value, label: t(`option-mode-${value}`) })));
</script>

<Choice label={t("option-mode")} help={t(`rule-${value}`)} {choices} {value} {disabled} {onchoose} />
