<script lang="ts">
  import BarButton from "./BarButton.svelte";
  import { attempt } from "./notices.svelte";
  import { preferences } from "./preferences.svelte";
  import { switchLanguage } from "./words.svelte";

  const other = $derived(preferences.language === "fr" ? "en" : "fr");
</script>

<span lang={other}>
  <BarButton
    icon="globe"
    label={other === "fr" ? "Français" : "English"}
    onclick={() => attempt(() => switchLanguage(other))}
  />
</span>
