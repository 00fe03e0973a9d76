<!-- The lobby on a television: the code to scan, and who has come. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import Cover from "../Cover.svelte";
  import type { Links, Table } from "../session/table.svelte";
  import type { TableFrame } from "../types";
  import { t } from "../words.svelte";

  let { table, frame }: { table: Table; frame: TableFrame } = $props();

  // Asked again after a reconnection, since the server may have come back with --share.
  let invitation = $state.raw<Links>();
  $effect(() => {
    if (!table.connection.lost) void table.links().then((links) => (invitation = links));
  });
  const link = $derived(invitation?.links[0]);
</script>

<div class="gathering">
  <section class="game">
    <div class="panel cover"><Cover game={frame.game} /></div>
    <h1>{t("game-title")}</h1>
    <ul>
      {#each frame.seats as seat, number (number)}
        <li class={{ free: !seat }}><Emblem seat={number} size="2.2rem" /><bdi class="clipped">{seat?.name ?? t("free-seat")}</bdi></li>
      {/each}
    </ul>
  </section>
  <section class="panel join">
    {#if link}
      <h2>{t(frame.seats.includes(null) ? "screen-join" : "invite-to-watch")}</h2>
      <img src={link.qr} alt={t("qr-code")} />
      <p class="link">{link.url}</p>
    {:else if invitation?.why_none === "not-shared"}
      <p>{t("not-shared")}</p>
      <code>scripts/play --share</code>
    {:else if invitation}
      <p>{t("no-network")}</p>
    {/if}
    <p>{t("screen-waiting")}</p>
  </section>
</div>

<style>
  .gathering {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 31rem;
    align-items: center;
    gap: 3rem;
    padding: 1.5rem 3rem;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }

  .cover {
    padding: 0;
    overflow: hidden;
  }

  h1 {
    font-size: 3rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.5rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--plum-light);
    font-size: 1.3rem;
    font-weight: 800;
  }

  .free {
    border: 2px dashed var(--plum-light);
    background: none;
    color: var(--on-dark-soft);
    font-size: 1.1rem;
  }

  .join {
    justify-items: center;
    padding: 1.3rem;
    font-size: 1.3rem;
    text-align: center;
  }

  h2 {
    font-size: 2.4rem;
  }

  .join img {
    width: 25rem;
    height: 25rem;
    border-radius: 0.8rem;
    image-rendering: pixelated;
  }

  .link {
    font-size: 1.05rem;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
