<script lang="ts">
  let { game }: { game: string } = $props();
</script>
