// The tools that a provider's message asks for, in a line each, where no call's card is at hand.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { brief } from "./values.js";

const listed = (value) => (Array.isArray(value) ? value : []);

export function requestLines(raw) {
  const asked = [
    ...listed(raw.tool_calls).map((call) => call?.function),
    ...listed(raw.content),
    raw,
  ];
  return asked
    .filter((part) => typeof part?.name === "string" && (part.arguments ?? part.input) != null)
    .map((part) =>
      h(
        "p.request",
        icon("tool"),
        h("code", h("b", part.name), " ", brief(part.arguments ?? part.input, 400)),
      ),
    );
}
