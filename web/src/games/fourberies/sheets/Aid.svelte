<script lang="ts">
  import AidCard from "../../../shell/learn/AidCard.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";

  const chapters = {
    round: { acrobats: art("monkey"), travel: art("city-1"), alone: art("comedian-3"), court: art("court"), clash: art("clash") },
    show: { actors: art("mask-comedy"), balance: art("king-comedy"), best: art("purse-3"), request: art("request-open") },
  };
</script>

<AidCard goal={t("aid-goal")} emblem={art("ecu")} {chapters} />
