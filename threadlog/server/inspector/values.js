// Recorded text and JSON, as they were: `$tl` escapes are undone, and long text is folded.

import { fill, h } from "./dom.js";
import { number } from "./format.js";

const FOLD_AT = 700;
const ONE_LINE = 72;
const FLOATS = { nan: "NaN", inf: "Infinity", "-inf": "-Infinity" };

/** A text field of the API. Half a surrogate pair shows as U+FFFD. */
export function text(value) {
  if (value?.$tl !== "str") return value ?? "";
  return value.v.replace(/\\(\\|u[0-9a-f]{4})/g, (_, escaped) =>
    escaped === "\\" ? "\\" : "\ufffd",
  );
}

export function entries(object) {
  if (object.$tl !== "dict") return Object.entries(object);
  return object.v.flatMap((key, at) => (at % 2 ? [] : [[text(key), object.v[at + 1]]]));
}

export function pretty(value, indent = "") {
  if (value === null || typeof value !== "object") {
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  }
  if (value.$tl === "str") return JSON.stringify(text(value));
  if (value.$tl === "float") return FLOATS[value.v];
  if (value.$tl === "int") return value.v;
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const parts = Array.isArray(value)
    ? value.map((item) => pretty(item, inner))
    : entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${pretty(item, inner)}`);
  const line = parts.join(", ");
  if (line.length <= ONE_LINE && !line.includes("\n")) return open + line + close;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Text as it is, and anything else as JSON. */
export const readable = (value) =>
  typeof value === "string" || value?.$tl === "str" ? text(value) : pretty(value);

export function brief(value, limit = 90) {
  const line = readable(value)
    .slice(0, limit * 8)
    .replace(/\s+/g, " ");
  return line.length > limit ? `${line.slice(0, limit).toWellFormed()}…` : line;
}

function folded(selector, whole) {
  const start = whole.slice(0, FOLD_AT).split("\n").slice(0, 12).join("\n");
  if (whole.length - start.length < 80) return h(selector, whole);
  const element = h(selector, { tabindex: -1 });
  const unfold = () => fill(element, whole).focus({ preventScroll: true });
  const more = `Show all ${number(whole.length)} characters`;
  return fill(element, `${start.toWellFormed()}… `, h("button.link", { onclick: unfold }, more));
}

export const prose = (value) => folded("div.prose", text(value));
export const code = (value) => folded("pre.code", readable(value));
