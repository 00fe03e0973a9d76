<!-- The GM sets a pool right. -->
<script lang="ts">
  import { getDesk } from "../desk.svelte";
  import Pad from "../hand/Pad.svelte";
  import { UP_TO_FIVE } from "./fields";

  let { side, label }: { side: "common" | "gm"; label: string } = $props();

  const desk = getDesk();
</script>

<div>
  <b>{label}</b>
  <Pad {label} numbers={UP_TO_FIVE} value={desk.view.pools[side]} onchoose={(count) => desk.session.play({ type: "correct", reserve: side, count })} />
</div>
