import { innerHeight, innerWidth } from "svelte/reactivity/window";

/**
 * Whether the log fits beside the board. A change of text size can pass a media query's listeners by, so this is asked
 * anew at each change of the window.
 */
export const hasRoomBeside = () => Boolean(innerWidth.current && innerHeight.current) && matchMedia("(min-width: 80rem)").matches;
