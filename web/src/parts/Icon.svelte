<script lang="ts" module>
  const PATHS = {
    again: "M19 12a7 7 0 1 1-2.5-5.4M17 2.5V7h-4.5",
    back: "m15 5-7 7 7 7",
    bell: "M5 17.5c2-2 1.5-4 1.5-7a5.5 5.5 0 0 1 11 0c0 3-.5 5 1.5 7ZM10 21h4M12 3v2",
    book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1Zm0 0v14",
    bulb: "M9.5 17c0-2.5-2.7-3.2-2.7-6.3a5.2 5.2 0 0 1 10.4 0c0 3.1-2.7 3.8-2.7 6.3Zm.8 4h3.4M12 1.2v.9M3.6 4.2l1 .8m15.8-.8-1 .8M1.8 11.5H3m18 0h1.2",
    chat: "M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2Z",
    check: "m5 13 5 5 9-11",
    close: "M6 6l12 12M18 6 6 18",
    copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
    eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0Zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
    "eye-shut": "M2.5 9c5 7 14 7 19 0M12 14.5V18m-5-4.5-1.8 3M17 13.5l1.8 3",
    film: "M3 5h18v14H3Zm7 4v6l5-3Z",
    first: "M6 5v14M19 5l-9 7 9 7Z",
    forward: "m9 5 7 7-7 7",
    globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18ZM3 12h18",
    hourglass: "M6 3h12M6 21h12M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18",
    last: "M18 5v14M5 5l9 7-9 7Z",
    link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
    lock: "M6 11h12v9H6Zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
    minus: "M5 12h14",
    pause: "M8 5v14M16 5v14",
    pen: "m4 20 1-5L16 4l4 4L9 19Zm10-14 4 4",
    people: "M9 4.5a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4ZM2.5 20c0-7 13-7 13 0M16 5c4 1 4 5 0 6m2 4c2 .8 3.5 2.4 3.5 5",
    phone: "M8 2.5h8a1.5 1.5 0 0 1 1.5 1.5v16a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 20V4A1.5 1.5 0 0 1 8 2.5Zm3 15.5h2",
    play: "M7 4v16l13-8Z",
    plus: "M5 12h14M12 5v14",
    save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
    scroll: "M6 3h13v18H6Zm3.5 5h6m-6 4h6m-6 4h3",
    send: "M3 4l18 8-18 8 3-8Zm3 8h8",
    skip: "m4 6 7 6-7 6Zm9 0 7 6-7 6Z",
    sliders: "M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Zm-7 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
    television: "M3 7h18v12H3Zm5-4.5L12 7l4-4.5M8 22h8",
    unlocked: "M6 11h12v9H6Zm2.5 0V7a3.5 3.5 0 0 1 6.8-1.2",
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
</style>
