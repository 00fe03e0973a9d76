<!-- One answer in the dock. A tap marks it; the main button plays it. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";

  type Props = { id: string; label: string; image?: string; pressed: boolean; locked?: boolean; onclick(): void };
  let { id, label, image, pressed, locked = false, onclick }: Props = $props();
</script>

<button class={{ aye: id.endsWith("aye"), nay: id.endsWith("nay") }} aria-pressed={pressed} disabled={locked} data-tile={id} {onclick}>
  {#if image}<img src={image} alt="" />{/if}
  <bdi>{label}</bdi>
  {#if locked}<span><Icon name="lock" /></span>{/if}
</button>

<style>
  button {
    --chosen: var(--plum);
    --words: var(--ink);
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 3.2rem;
    padding: 0.15rem 0.1rem;
    border: 2px solid var(--chosen);
    border-radius: 0.7rem;
    background: var(--paper-light);
    box-shadow: 0 2px 0 var(--chosen);
    color: var(--words);
    font-size: 0.76rem;
    font-weight: 900;
    line-height: 1.05;
    transition: background 0.15s;
  }

  bdi {
    max-width: 100%;
    overflow-wrap: anywhere;
  }

  .aye {
    --chosen: var(--aye);
    --words: var(--aye-words);
  }

  .nay {
    --chosen: var(--nay);
    --words: var(--nay-words);
  }

  [aria-pressed="true"] {
    background: var(--chosen);
    box-shadow: 0 0 0 3px #f2b632;
    color: #fff;
  }

  button[disabled] {
    --chosen: #7d7280;
    --words: var(--ink-soft);
    border-style: dashed;
    background: none;
    box-shadow: none;
  }

  button[disabled] img {
    filter: grayscale(1);
    opacity: 0.5;
  }

  img {
    flex: none;
    width: 1.7rem;
    height: 1.7rem;
    object-fit: contain;
  }

  span {
    position: absolute;
    top: -0.45rem;
    right: -0.2rem;
    padding: 0.15rem;
    border-radius: 50%;
    background: var(--outline);
    color: var(--gold);
    font-size: 0.75rem;
  }

  @container (min-width: 34rem) {
    button {
      flex-direction: row;
      gap: 0.4rem;
      min-height: 2.9rem;
      font-size: 1rem;
    }

    img {
      width: 2rem;
      height: 2rem;
    }
  }
</style>
