<!-- A figure's head, in a medallion. -->
<script lang="ts">
  import { art } from "../drawings";

  let { figure, scene }: { figure: string; scene: string } = $props();
</script>

<span style:background-image="url({art(`figures/${figure}`)}), url({art(`scenes/${scene}`)})"></span>

<style>
  span {
    display: block;
    flex: none;
    width: var(--portrait, 2.6rem);
    height: var(--portrait, 2.6rem);
    border: 1.5px solid #c9962e;
    border-radius: 50%;
    background-position: 50% 20%, center;
    background-size: 160%, cover;
  }
</style>
