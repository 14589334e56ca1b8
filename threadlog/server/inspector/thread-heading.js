import { h } from "./dom.js";
import { askToFork } from "./fork.js";
import { counted } from "./format.js";
import { icon } from "./icons.js";
import { name, pill, when } from "./parts.js";
import { link, threadLink } from "./router.js";

/** `iteration()` is the one on show at the moment of a click. */
export function threadHeading(info, forks, iteration, readOnly) {
  const fact = (label, ...value) => h("span", label, " ", h("b", value));
  const linkTo = (id) => h("a", { href: threadLink(id) }, h("bdi", id));

  function compare() {
    const [left, right] = info.parent ? [info.parent, info.id] : [info.id, forks[0]?.id];
    const earlier = Math.max(Math.min(iteration(), info.iteration - 1), 0);
    const sides = right ? { left, right } : { left, right: left, left_iteration: earlier };
    location.hash = link("compare", sides);
  }

  const fork = {
    disabled: readOnly || info.status === "erased",
    title: readOnly && "This access is read-only",
    onclick: () => askToFork(info.id, iteration(), forks),
  };
  return h(
    "div.heading",
    h(
      "div",
      h("div.title", h("h1", name(info.id)), pill(info.status)),
      h(
        "p.meta",
        info.agent_id && fact("Agent", info.agent_id),
        info.user_id && fact("User", info.user_id),
        h("span", counted(info.version, "event")),
        h("span", "Updated ", when(info.updated_at)),
        info.parent && fact("Forked from", linkTo(info.parent)),
        forks.length > 0 && fact("Forks", forks.map((each, at) => [at > 0 && ", ", linkTo(each.id)])),
      ),
    ),
    h(
      "div.actions",
      h("button", { onclick: compare }, icon("compare"), "Compare"),
      h("button.primary", fork, icon("fork"), "Fork from here"),
    ),
  );
}
