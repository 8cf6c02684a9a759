/** Runs inside the page, and gives a sentence on each fault of a game's screen. */
export function layoutFaults(mostControls: number): string[] {
  const faults: string[] = [];
  const name = (it: Element): string => it.ariaLabel || it.textContent || it.outerHTML.slice(0, 60);
  const isShown = (it: Element): boolean => it.checkVisibility({ visibilityProperty: true });
  const isInView = ({ left, top, right, bottom }: DOMRect): boolean =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;

  for (const part of document.querySelectorAll("html, main, .side, .win")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`${part.className} is too tall`);
  }
  for (const part of document.querySelectorAll(
    "html, main, .side, .card, .stack, .bar, .side button",
  )) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is too wide`);
  }
  for (const part of [...document.querySelectorAll("#board .tray, .panel, .win")].filter(isShown)) {
    if (!isInView(part.getBoundingClientRect())) faults.push(`${part.className} is cut off`);
  }

  const all = document.querySelectorAll("a, button, select, input, summary, textarea");
  const controls = [...all].filter((it) => isShown(it) && !it.closest("#board, .unseen"));
  if (controls.length > mostControls) faults.push(`there are ${controls.length} controls`);
  for (const control of controls) {
    const target = control.closest("label") ?? control;
    // Only a sheet may scroll, and the words of a win.
    if (control.closest(".panel, .told")) target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!isInView(box)) faults.push(`${name(control)} is cut off`);
    else if (!target.contains(onTop)) faults.push(`${name(control)} is covered`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(control)} is small`);
  }
  for (const sheet of document.querySelectorAll(".panel > .stack, .told")) sheet.scrollTop = 0;
  return faults;
}

/** Runs inside any page, and names what is too wide, each title that is cut, and each word that is broken. */
export function textFaults(): string[] {
  const faults: string[] = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  for (const title of document.querySelectorAll(
    "h1:not(.unseen), h2, button:not(.piece), .button",
  )) {
    if (title.scrollWidth > title.clientWidth + 1) faults.push(`${title.textContent} is cut`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement?.closest("#board, .unseen, .spoken, textarea, .steps")) continue;
    for (const word of text.textContent?.matchAll(
      /(?<!\u00ad)[\p{Script=Latin}\p{Script=Cyrillic}]{2,15}/gu,
    ) ?? []) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) faults.push(`${word[0]} is broken`);
    }
  }
  return faults;
}
