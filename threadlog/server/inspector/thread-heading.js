import { fill, h } from "./dom.js";
import { askToFork } from "./fork.js";
import { counted } from "./format.js";
import { icon } from "./icons.js";
import { name, pill, when } from "./parts.js";
import { link, threadLink } from "./router.js";

/** Its buttons outlive each update, so that a busy thread never takes one from under a click. */
export class ThreadHeading {
  #words = h("div.words");
  #info;
  #forks;

  /** `iteration()` is the one on show. */
  constructor(iteration, readOnly) {
    const fork = {
      disabled: readOnly,
      title: readOnly && "This access is read-only",
      onclick: () => askToFork(this.#info.id, iteration(), this.#forks),
    };
    this.element = h(
      "div.heading",
      this.#words,
      h(
        "div.actions",
        h("button", { onclick: () => this.#compare(iteration()) }, icon("compare"), "Compare"),
        h("button.primary", fork, icon("fork"), "Fork from here"),
      ),
    );
  }

  show(info, forks) {
    [this.#info, this.#forks] = [info, forks];
    const fact = (label, ...value) => h("span", label, " ", h("b", value));
    const linkTo = (id) => h("a", { href: threadLink(id) }, h("bdi", id));
    fill(
      this.#words,
      h("div.title", h("h1", { class: info.id.length > 48 && "long" }, name(info.id)), pill(info.status)),
      h(
        "p.meta",
        info.agent_id && fact("Agent", info.agent_id),
        info.user_id && fact("User", info.user_id),
        h("span", counted(info.version, "event")),
        h("span", "Updated ", when(info.updated_at)),
        info.parent && fact("Forked from", linkTo(info.parent)),
        forks.length > 0 &&
          fact(
            "Forks",
            forks.map((each, at) => [at > 0 && ", ", linkTo(each.id)]),
          ),
      ),
    );
  }

  #compare(iteration) {
    const { id, parent, iteration: latest } = this.#info;
    const [left, right] = parent ? [parent, id] : [id, this.#forks[0]?.id];
    const earlier = Math.max(Math.min(iteration, latest - 1), 0);
    const sides = right ? { left, right } : { left, right: left, left_iteration: earlier };
    location.hash = link("compare", sides);
  }
}
