<script lang="ts">
  import { t } from "../shell/words.svelte";
  import Icon from "./Icon.svelte";
  import { minutesAndSeconds } from "./numbers";
  import { HURRY_MS } from "./turnClock";

  /** `ends` is a time on `performance.now()`. */
  let { ends }: { ends: number } = $props();

  let now = $state(performance.now());
  const seconds = $derived(Math.max(0, Math.ceil((ends - now) / 1000)));

  $effect(() => {
    void ends;
    const tick = () => (now = performance.now());
    const timer = setInterval(tick, 200);
    tick();
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ hurry: seconds * 1000 <= HURRY_MS }} aria-label={t("time-left", { seconds })}>
  <Icon name="hourglass" />{minutesAndSeconds(seconds)}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    padding: 0.05em 0.45em 0.05em 0.2em;
    border-radius: 1em;
    box-shadow: 0 0 0 1px var(--edge);
    background: var(--outline);
    color: var(--on-dark);
    font-weight: 800;
  }

  .hurry {
    background: #a62639;
  }
</style>
