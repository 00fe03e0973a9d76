// What axe-core does not measure. Each check gives a list of sentences.
window.audit = (() => {
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button], [role=slider]";
  const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const box = (part) => part.getBoundingClientRect();
  const classes = (part) => [...part.classList].filter((name) => !name.startsWith("svelte-"));
  const tag = (part) => [part.localName, ...classes(part).slice(0, 1)].join(".");
  const named = (part) =>
    `${tag(part.parentElement)} > ${tag(part)} "${(part.ariaLabel ?? part.textContent).trim().replace(/\s+/g, " ").slice(0, 30)}"`;
  const lineage = (part) => (part ? [part, ...lineage(part.parentElement)] : []);
  const shown = (part) =>
    part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !part.closest("[inert]") &&
    box(part).width > 2 &&
    !lineage(part).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  /** A tick box is pressed through its label. A link in a sentence is as tall as its line; a skip link waits for the focus. */
  const controls = () =>
    [...scope().querySelectorAll(CONTROLS)]
      .filter((part) => !part.matches(":disabled, p a, [href$='#words-moves']"))
      .map((part) => (part.matches("[type=checkbox], [type=radio]") && part.labels[0]) || part)
      .filter(shown);

  /** The maze's cards are not: they have keys of their own, and a lit cell lies over them by design. */
  const tabbable = (part) => part.getAttribute("tabindex") !== "-1";

  async function serious(rules) {
    const { violations } = await axe.run(document, { resultTypes: ["violations"], ...(rules && { runOnly: rules }) });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ target, any }) => {
          const { fgColor, bgColor, contrastRatio } = any[0]?.data ?? {};
          return `${id}: ${named(document.querySelector(target[0]))}${fgColor ? ` ${fgColor} on ${bgColor}, ${contrastRatio}` : ""}`;
        }),
      );
  }

  /** A control's box, or that of the pseudo-element that widens it. */
  function target(part) {
    const after = getComputedStyle(part, "::after");
    const wider = (side) => (after.position === "absolute" && parseFloat(after[side])) || 0;
    return ["width", "height"].map((side) => Math.round(Math.max(box(part)[side], wider(side))));
  }

  const small = (dense) =>
    controls()
      .filter((part) => Math.min(...target(part)) < (part.matches(dense) ? 24 : 44))
      .map((part) => `small: ${named(part)} ${target(part).join("x")}`);

  /** Scrolls as a person can, so never inside a part that hides its overflow. */
  function obstacle(part) {
    const hiders = lineage(part.parentElement).filter((each) => getComputedStyle(each).overflow === "hidden");
    let found;
    for (const block of ["nearest", "center", "start", "end"]) {
      const before = hiders.map((each) => [each.scrollLeft, each.scrollTop]);
      part.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      hiders.forEach((each, index) => each.scrollTo(...before[index]));
      const { x, y, width, height, right } = box(part);
      found = document.elementFromPoint(x + width / 2, y + height / 2);
      if (width <= innerWidth && (x < -4 || right > innerWidth + 4)) found = null;
      if (part.contains(found)) return null;
    }
    return found ? `covered by ${tag(found.closest("[class]") ?? found)}` : "out of reach";
  }

  /** Words that break in two, or run out of their button or the window. An ellipsis is not counted. */
  function spilt() {
    const walker = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
    const [range, found] = [new Range(), new Set()];
    while (walker.nextNode()) {
      const part = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || part.closest("svg, [aria-hidden=true]") || !shown(part)) continue;
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/(?<!\p{L})\p{L}{2,11}(?!\p{L})/gu)) {
        if (!index && getComputedStyle(part, "::first-letter").initialLetter !== "normal") continue;
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.add(`squeezed: ${named(part)}`);
      }
      range.selectNode(walker.currentNode);
      const { left, right } = range.getBoundingClientRect();
      for (const each of lineage(part)) {
        const { overflowX, textOverflow } = getComputedStyle(each);
        if (textOverflow === "ellipsis" || (/auto|scroll/.test(overflowX) && !each.matches("dialog > .body, .dock"))) break;
        if (overflowX === "visible" && !each.matches("html, .button")) continue;
        if (left < box(each).left - 3 || right > box(each).right + 3) found.add(`cut: ${named(part)}`);
      }
    }
    return [...found];
  }

  function layout() {
    const scrolled = [...document.querySelectorAll("*")].filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth);
    const places = scrolled.map((part) => [part.scrollLeft, part.scrollTop]);
    const found = spilt();
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.push(`overflow: the page is ${scrollWidth} wide`);
    for (const part of scope().querySelectorAll("*")) {
      const { position, bottom } = getComputedStyle(part);
      const { width, height } = box(part);
      if (position === "sticky" && bottom !== "auto" && width > innerWidth * 0.9 && height > innerHeight * 0.6 && shown(part))
        found.push(`swallows the screen: ${tag(part)}`);
    }
    for (const part of controls().filter(tabbable)) {
      const why = obstacle(part);
      if (why) found.push(`${why}: ${named(part)}`);
    }
    scrolled.forEach((part, index) => part.scrollTo({ left: places[index][0], top: places[index][1], behavior: "instant" }));
    return found;
  }

  /** Controls that cannot take the focus, or look the same with it. */
  function unfocusable() {
    const look = (part) =>
      [part, part.parentElement, ...part.children]
        .flatMap((each) => ["outlineStyle", "boxShadow", "stroke", "opacity"].map((name) => getComputedStyle(each)[name]))
        .join();
    const former = document.activeElement;
    former.blur();
    const found = controls().filter(tabbable).filter((part) => {
      const [field, before] = [part.control ?? part, look(part)];
      field.focus({ preventScroll: true, focusVisible: true });
      return document.activeElement !== field || look(part) === before;
    });
    document.activeElement.blur();
    former.focus({ preventScroll: true });
    return found.map((part) => `no visible focus: ${named(part)}`);
  }

  return { serious, small, layout, unfocusable };
})();
