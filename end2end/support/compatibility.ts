import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { type CssNode, generate, parse, type WalkContext, walk } from "css-tree";

const { css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As in `build/styles.rs`. */
const OLDEST: [BrowserName, number][] = [
  ["safari", 16],
  ["safari_ios", 16],
  ["chrome", 108],
  ["firefox", 121],
];

/** A name, and what MDN's data has on it, if anything. */
type Feature = [name: string, entry: Identifier | undefined];

/** What a sheet uses outside `@supports` that one of the oldest supported browsers lacks. */
export function tooNew(sheet: string): string[] {
  const names = new Set<string>();
  walk(parse(sheet, { parseCustomProperty: true }), function (this: WalkContext, node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const [name, entry] of features(node, this)) {
      if (entry && !isEverywhere(entry)) names.add(name);
    }
  });
  return [...names].sort();
}

function isEverywhere({ __compat }: Identifier): boolean {
  return OLDEST.every(([browser, oldest]) =>
    [__compat?.support[browser] ?? []].flat().some((it) => {
      const since = Number(String(it.version_added).replace("≤", "") || Number.NaN);
      const until = Number(it.version_removed ?? Number.POSITIVE_INFINITY);
      // The build adds the prefixes.
      return !it.flags && since <= oldest && oldest < until;
    }),
  );
}

function features(node: CssNode, { declaration, rule, atrule }: WalkContext): Feature[] {
  const media = css["at-rules"].media;
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, css["at-rules"][node.name]]];
    case "Feature":
      return [[`(${node.name})`, media[node.name.replace(/^(min|max)-/, "")]]];
    case "FeatureRange":
      // Container queries have had ranges from the start.
      return atrule?.name === "media" ? [["a range in a media query", media.range_syntax]] : [];
    case "Rule":
      return rule ? [["a nested rule", css.selectors.nesting]] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[`:${node.name}`, css.selectors[node.name]]];
    case "Declaration":
      return atrule?.name === "property" ? [] : declared(node.property, generate(node.value));
    case "Identifier": {
      const property = declaration?.property ?? "";
      const entry = css.properties[property];
      // A property that is too new is named once, without its values.
      return entry && isEverywhere(entry) ? [[`${property}: ${node.name}`, entry[node.name]]] : [];
    }
    case "Function":
      return [[`${node.name}()`, find(css.types, node.name)]];
    case "Dimension":
      return [[node.unit, css.types.length[node.unit]]];
    default:
      return [];
  }
}

function declared(property: string, value: string): Feature[] {
  const hasAltText = property === "content" && /"\s*\//.test(value);
  if (hasAltText) return [["content with alt text", css.properties.content.alt_text]];
  return [[property, css.properties[property]]];
}

/** A function is listed as a type of its own, or under the type that it gives. */
function find(types: Identifier, name: string): Identifier | undefined {
  const groups = [types, types.color, types.gradient, types.image, types["easing-function"]];
  return [...groups, types["basic-shape"]].map((group) => group[name]).find(Boolean);
}
