<script lang="ts">
  import type { Session } from "../session/session.svelte";
  import { t } from "../words.svelte";
  import Lines from "./Lines.svelte";

  let { session }: { session: Session } = $props();
</script>

<Lines {session} events={session.log} label={t("log")} />
