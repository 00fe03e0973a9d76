<!-- A terrain card. When its paths change, it turns the short way round. -->
<script lang="ts">
  import { art, quartersFor, shapeOf } from "../cards";

  let { paths }: { paths: string } = $props();

  let last = 0;
  const quarters = $derived.by(() => (last = quartersFor(paths, last)));
</script>

<img src={art(shapeOf(paths))} alt="" draggable="false" style:rotate="{quarters * 90}deg" />

<style>
  img {
    width: 100%;
    aspect-ratio: 1;
    transition: rotate 0.2s ease-out;
  }
</style>
