<!-- The settings that belong to this device: its theme, and how it says that the player is wanted. -->
<script lang="ts">
  import Choice from "../parts/Choice.svelte";
  import Icon from "../parts/Icon.svelte";
  import { sound, toggleMute, wakeSound } from "../parts/sound.svelte";
  import { askToNotify, device, install, notifying } from "./herald/device.svelte";
  import { chime } from "./herald/herald";
  import { prefer, preferences, THEMES } from "./preferences.svelte";
  import { t } from "./words.svelte";

  const offOrOn = $derived([false, true].map((value) => ({ value, label: t(value ? "comfort-on" : "comfort-off") })));
  // Only Safari on an iPhone or an iPad has this field.
  const apple = "standalone" in navigator;

  const whyNoNotifications = $derived.by(() => {
    if (!isSecureContext) return t("notify-needs-https");
    if (!device.permission) return t(apple && !device.installed ? "notify-needs-install" : "notify-impossible");
    if (device.permission === "denied") return t("notify-blocked");
  });

  function setSound(on: boolean) {
    if (on === sound.muted) toggleMute();
    if (!on) return;
    wakeSound();
    setTimeout(chime, 100);
  }
</script>

<Choice
  label={t("theme")}
  choices={THEMES.map((value) => ({ value, label: t(`theme-${value}`) }))}
  value={preferences.theme}
  onchoose={(theme) => prefer({ theme })}
/>
<Choice label={t("sounds")} help={t("sounds-help")} choices={offOrOn} value={!sound.muted} onchoose={setSound} />
{#if whyNoNotifications}
  <div><b>{t("notify")}</b><p class="help" role="status">{whyNoNotifications}</p></div>
{:else}
  <Choice
    label={t("notify")}
    help={t("notify-help")}
    choices={offOrOn}
    value={notifying()}
    onchoose={(on) => (on ? askToNotify() : prefer({ notify: false }))}
  />
{/if}
{#if !device.installed}
  <div>
    <b>{t("install")}</b>
    {#if device.install}
      <button class="button small" onclick={install}><Icon name="phone" /> {t("install-now")}</button>
    {:else}
      <p class="help">{t(apple ? "install-apple" : isSecureContext ? "install-by-menu" : "install-needs-https")}</p>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.25rem;
  }

  b {
    font-weight: 800;
  }
</style>
