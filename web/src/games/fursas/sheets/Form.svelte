<!-- A sheet whose buttons play moves. With `action`, it has one main button, which Enter presses too. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheet from "../../../parts/Sheet.svelte";
  import { getDesk } from "../desk.svelte";

  type Props = { title: string; action?: string; disabled?: boolean; onsubmit?(): unknown; onclose?(): unknown; children: Snippet };
  let { title, action, disabled = false, onsubmit, onclose, children }: Props = $props();

  const desk = getDesk();
  const id = $props.id();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!disabled) onsubmit?.();
  }

  function close() {
    desk.open(null);
    onclose?.();
  }
</script>

{#snippet footer()}
  <button class="button primary" form={id} {disabled} aria-disabled={!desk.session.ready}>{action}</button>
{/snippet}

<Sheet {title} onclose={close} footer={action ? footer : undefined}>
  <form {id} onsubmit={submit}>
    <div class="stack" role="group" aria-disabled={!desk.session.ready}>{@render children()}</div>
  </form>
</Sheet>

<style>
  button {
    width: 100%;
  }
</style>
