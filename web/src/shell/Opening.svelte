<!-- While the games and their words load. It waits a moment, so that a quick load shows no flash. -->
<script lang="ts">
  import logo from "./art/logo.svg";
</script>

<div aria-busy="true" data-opening>
  <img src={logo} alt="" />
  <b>Tablée</b>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
    min-height: 90dvh;
    animation: appear 0.3s 0.25s backwards;
  }

  img {
    width: 6rem;
    animation: breathe 1.6s ease-in-out infinite;
  }

  b {
    color: var(--gold);
    font: 800 2.2rem var(--display);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes breathe {
    50% {
      scale: 1.08;
    }
  }
</style>
