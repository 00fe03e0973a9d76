<!-- The inferred rules, which a group can change between two evenings. -->
<script lang="ts">
  import Choice from "../../../parts/Choice.svelte";
  import Fold from "../../../parts/Fold.svelte";
  import { t } from "../../../shell/words.svelte";
  import NumberField from "./NumberField.svelte";

  let { options = $bindable() }: { options: Record<string, unknown> } = $props();

  const CHOICES = { die: ["open", "plain"], exploit_rule: ["all", "each"] };
</script>

<Fold label={t("more-options")}>
  {#each Object.entries(CHOICES) as [name, values]}
    <Choice
      label={t(`option-${name}`)}
      help={t(`option-${name}-help`)}
      choices={values.map((value) => ({ value, label: t(`option-${name}-${value}`) }))}
      value={options[name]}
      onchoose={(value) => (options[name] = value)}
    />
  {/each}
  <NumberField
    label={t("option-exploit_step")}
    bind:value={() => options.exploit_step as number, (step) => (options.exploit_step = step)}
    usual={[2, 3, 4, 5, 6, 10]}
    least={1}
    most={20}
  />
</Fold>
