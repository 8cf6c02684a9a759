import { readFileSync } from "node:fs";

/** The tags of all but English. */
export const LANGUAGES = readFileSync(
  new URL("../../locales/languages.tsv", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t")[0]);

/** Runs inside a page in the pseudo-language, where no message has a small letter without an accent. */
export function english(): string[] {
  const texts = [document.title];
  const isExempt = (it: Element): boolean =>
    Boolean(it.closest("script, style, noscript, textarea, code, bdi, body [lang]"));
  for (const element of [...document.body.querySelectorAll("*")].filter((it) => !isExempt(it))) {
    for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"])
      texts.push(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const hasAWord = (text: string): boolean =>
    /[a-z]{2}/.test(text.replace(/Unshuffle|\S*\d\S*/g, ""));
  return [...new Set(texts.filter(hasAWord))];
}
