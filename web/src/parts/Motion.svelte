<!-- Flies pieces to where the event on stage sends them. -->
<script lang="ts" module>
  /** `from` and `to` name a `data-spot`. */
  export type Route<Cargo> = [cargo: Cargo, from: string, to: string];
</script>

<script lang="ts" generics="Cargo">
  import { type Snippet, untrack } from "svelte";
  import type { Session } from "../shell/session/session.svelte";
  import type { Told } from "../shell/types";
  import Flights from "./Flights.svelte";

  type Props = {
    session: Session<any>;
    routes(event: Told): Route<Cargo>[];
    /** In milliseconds. A flight never outlasts its event's beat either. */
    longest: number;
    /** Between two pieces of one event, in milliseconds. */
    gap: number;
    children: Snippet<[Cargo]>;
  };
  let { session, routes, longest, gap, children }: Props = $props();
  let flights: Flights<Cargo>;

  $effect(() => {
    const { beat } = session;
    if (!beat) return;
    const milliseconds = Math.min(longest, beat.milliseconds);
    untrack(() => routes(beat.event).forEach((route, place) => flights.launch(...route, milliseconds, place * gap)));
  });
</script>

<Flights bind:this={flights} {children} />
