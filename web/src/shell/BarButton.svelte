<script lang="ts">
  import Icon, { type IconName } from "../parts/Icon.svelte";

  type Props = { icon: IconName; label: string; count?: number; keys?: string; onclick(): void };
  let { icon, label, count = 0, keys, onclick }: Props = $props();
</script>

<button aria-keyshortcuts={keys} {onclick}>
  <Icon name={icon} />
  <span>{label}</span>
  {#if count}<b>{count}</b>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 2.9rem;
    height: var(--bar);
    padding: 0 0.25rem;
    border-radius: 0.5rem;
    outline-offset: -3px;
  }

  button:hover {
    color: var(--gold);
  }

  span {
    font-size: 0.66rem;
    font-weight: 700;
  }

  b {
    position: absolute;
    top: 0.15rem;
    right: 0.1rem;
    min-width: 1.1rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.75rem;
    animation: pop 0.3s;
  }

  @media (min-width: 48rem) {
    button {
      flex-direction: row;
      gap: 0.4rem;
      padding: 0 0.75rem;
    }

    span {
      font-size: 0.95rem;
    }
  }
</style>
