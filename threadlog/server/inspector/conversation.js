// The messages as they stood at a point, each with its tool calls.

import { callCard } from "./calls.js";
import { fill, h } from "./dom.js";
import { clock, moment, number } from "./format.js";
import { blank, more, pill } from "./parts.js";
import { requestLines } from "./requests.js";
import { code, prose, text } from "./values.js";

export function messageCard(message, { time, calls = [] } = {}) {
  const raw = h("div.raw");
  const toggleRaw = ({ currentTarget }) => {
    const wanted = !raw.firstChild;
    currentTarget.setAttribute("aria-expanded", wanted);
    fill(raw, wanted && code(message.raw));
  };
  const hasText = Boolean(message.content);
  const asked = calls.length ? calls.map(callCard) : requestLines(message.raw);
  const body = message.role === "tool" ? code : prose;
  return h(
    "article.message",
    { class: message.role },
    h("span.avatar", { "aria-hidden": "true" }, message.role[0]),
    h(
      "div",
      h(
        "header",
        h("b.role", message.role),
        message.model && h("span.note", text(message.model)),
        message.spliced && pill("edited"),
        message.stray && pill("answers no call", "warn"),
        time && h("time.note", { datetime: time, title: moment(time) }, clock(time)),
        h("button.link.source", { "aria-expanded": "false", onclick: toggleRaw }, "JSON"),
      ),
      hasText && body(message.content),
      !hasText && !asked.length && code(message.raw),
      asked,
      raw,
    ),
  );
}

function thread(entries, current) {
  // A result shows in its call's card, unless that is on an earlier page or it was edited since.
  let hasCall = false;
  let iteration = -1;
  return entries.map(({ message, ...details }) => {
    hasCall ||= details.calls.length > 0;
    if (message.role === "tool" && hasCall && !message.stray && !message.spliced) return null;
    const begins = !message.spliced && message.iteration > iteration;
    if (begins) iteration = message.iteration;
    const look = { class: iteration === current && "current" };
    return [
      begins && h("h3.divider", look, iteration ? `Iteration ${number(iteration)}` : "Start"),
      h("div.entry", look, messageCard(message, details)),
    ];
  });
}

/** `earlier(before)` fetches the page before. */
export function conversation(page, state, earlier) {
  if (!page.items.length) {
    return state.status === "erased"
      ? blank("thread", "This thread has been erased", h("p", "Its content is gone for good."))
      : blank("thread", "No messages", h("p", "None is in view at this point."));
  }
  const element = h("div.conversation");

  function draw(entries, next) {
    const loadEarlier = async () => {
      const found = await earlier(next);
      const pane = element.parentElement;
      const fromEnd = pane.scrollHeight - pane.scrollTop;
      draw([...found.items, ...entries], found.next);
      pane.scrollTop = pane.scrollHeight - fromEnd;
      pane.focus({ preventScroll: true });
    };
    return fill(
      element,
      next && more("Show earlier messages", loadEarlier),
      thread(entries, state.iteration),
    );
  }
  return draw(page.items, page.next);
}
