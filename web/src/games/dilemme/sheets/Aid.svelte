<script lang="ts">
  import AidCard from "../../../shell/learn/AidCard.svelte";
  import { t } from "../../../shell/words.svelte";
  import { piece } from "../drawings";

  const chapters = {
    dilemma: { vote: piece("power"), pass: piece("pass"), leader: piece("leader"), deal: piece("deal"), momentum: piece("wealth") },
    reign: { end: piece("skull"), agenda: piece("agenda-opulent"), extras: piece("points"), honours: piece("prestige") },
  };
</script>

<AidCard goal={t("aid-goal")} emblem={piece("crown-holds")} {chapters} />
