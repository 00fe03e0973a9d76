<script lang="ts">
  import AidCard from "../../../shell/learn/AidCard.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";

  const chapters = {
    test: { sum: art("die"), exploit: art("exploit") },
    spend: { boost: art("coin-common"), cancel: art("situation"), disaster: art("disaster") },
    gain: { flaw: art("flaw"), failure: art("coin-gm"), convert: art("chest"), scene: art("scene") },
  };
</script>

<AidCard goal={t("aid-goal")} emblem={art("screen")} {chapters} />
