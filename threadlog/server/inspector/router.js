// All that a view shows follows from its URL, so that any view can be shared.

import { search } from "./api.js";

export const link = (view, parameters = {}) => `#/${view}${search(parameters)}`;

export const threadLink = (id, iteration) => link("thread", { id, iteration });

export function current() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { view, parameters: Object.fromEntries(new URLSearchParams(query)) };
}

let pending;

/** Notes a change within a view. Browsers limit how often, so a held arrow key must wait. */
export function remember(view, parameters, signal) {
  clearTimeout(pending);
  const from = location.hash;
  pending = setTimeout(() => {
    if (!signal.aborted && location.hash === from)
      history.replaceState(null, "", link(view, parameters));
  }, 80);
}
