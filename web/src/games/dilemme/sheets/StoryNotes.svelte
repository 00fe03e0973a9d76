<!-- Where each story stands, and what waits for the next reign. -->
<script lang="ts">
  import { local, t, typeset } from "../../../shell/words.svelte";
  import type { Game } from "../staging";
  import Entry from "./Entry.svelte";
  import Note from "./Note.svelte";

  let { game }: { game: Game } = $props();
</script>

{#each game.view.successions as text}
  <Note name="succession" title={t("for-next-reign")}><p>{typeset(local(text))}</p></Note>
{/each}
{#each game.view.stories as story}
  <Entry {game} entry={{ ...story, kind: story.ended ? "ending" : "envelope" }} />
{/each}
