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
    // Only a sheet may scroll.
    if (control.closest(".panel")) target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!isInView(box)) faults.push(`${name(control)} is cut off`);
    else if (!target.contains(onTop)) faults.push(`${name(control)} is covered`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(control)} is small`);
  }
  for (const sheet of document.querySelectorAll(".panel > .stack")) sheet.scrollTop = 0;
  return faults;
}
