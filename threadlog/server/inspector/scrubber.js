// The slider, its buttons and the arrow keys. `goTo(null)` means "follow the latest".

import { fill, h } from "./dom.js";
import { number } from "./format.js";
import { icon } from "./icons.js";

export class Scrubber {
  #at = 0;
  #position = h("p.position");
  #slider;
  #latest;

  constructor(goTo, signal) {
    const step = (by) => goTo(this.#at + by);
    const button = (symbol, label, onclick) =>
      h("button.square", { "aria-label": label, title: label, onclick }, icon(symbol));
    this.#slider = h("input", {
      type: "range",
      min: 0,
      "aria-label": "Iteration",
      oninput: () => goTo(this.#slider.valueAsNumber),
    });
    this.#latest = button("last", "Follow the latest", () => goTo(null));
    this.element = h(
      "div.scrubber",
      this.#position,
      this.#slider,
      h(
        "div.actions",
        button("first", "First iteration", () => goTo(0)),
        button("back", "Previous iteration", () => step(-1)),
        button("forward", "Next iteration", () => step(1)),
        this.#latest,
        h("span.note.wide", h("kbd", "←"), " ", h("kbd", "→")),
      ),
    );
    const onKey = (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTyping = event.target.closest("dialog, select, input:not([type=range])");
      if (!direction || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      step(direction * (event.shiftKey ? 10 : 1));
    };
    addEventListener("keydown", onKey, { signal });
  }

  show(at, latest, isFollowing) {
    this.#at = at;
    Object.assign(this.#slider, { max: latest, disabled: latest === 0 }).value = at;
    this.#slider.style.setProperty("--done", `${latest ? (100 * at) / latest : 0}%`);
    this.#latest.setAttribute("aria-pressed", isFollowing);
    fill(this.#position, "Iteration ", h("b", number(at)), ` of ${number(latest)}`);
  }
}
