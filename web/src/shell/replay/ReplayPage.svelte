<script lang="ts">
  let { id }: { id: string } = $props();
</script>
