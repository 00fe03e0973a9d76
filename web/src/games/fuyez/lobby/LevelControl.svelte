<!-- The level, with the rows and seconds that it gives this many players. -->
<script lang="ts">
  import Choice from "../../../parts/Choice.svelte";
  import { offeredGames } from "../../../shell/api";
  import type { OptionProps } from "../../../shell/games";
  import { t } from "../../../shell/words.svelte";

  type Levels = Record<string, { distance: number[]; seconds: number[] }>;

  let { value, options, seats, disabled, onchoose }: OptionProps = $props();

  let levels = $state.raw<Levels>();
  offeredGames()
    .then((games) => (levels = (games.find(({ id }) => id === "fuyez")!.options.level as { levels: Levels }).levels))
    .catch(() => {}); // the choice works without its figures

  const choices = $derived(["classic", "easy", "normal", "hard"].map((value) => ({ value, label: t(`option-level-${value}`) })));
  const measures = $derived.by(() => {
    const level = levels?.[value as string];
    if (!level) return "";
    const rows = Number(options.distance ?? level.distance[seats.length - 1]);
    const seconds = Math.round(Number(options.phase_seconds ?? level.seconds[seats.length - 1]) * Number(options.pace));
    return t(options.mode === "endless" ? "measures-endless" : "measures", { rows, seconds });
  });
</script>

<Choice label={t("option-level")} help="{measures} {t('option-level-help')}" {choices} {value} {disabled} {onchoose} />
