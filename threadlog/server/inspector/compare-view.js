// Two branches, or two points of one thread, side by side from where they part.

import { get, Problem } from "./api.js";
import { callCard } from "./calls.js";
import { messageCard } from "./conversation.js";
import { fill, h } from "./dom.js";
import { counted, number } from "./format.js";
import { icon } from "./icons.js";
import { follow } from "./live.js";
import { blank, card, more, note } from "./parts.js";
import { link, threadLink } from "./router.js";
import { brief, text } from "./values.js";

const WINDOW = 400;

export async function compareView({ root, parameters, log, signal }) {
  const { left, right } = parameters;
  if (!left || !right) throw new Problem(400, "A comparison needs two threads.");
  const query = {
    thread_id: left,
    iteration: parameters.left_iteration,
    right_thread_id: right,
    right_iteration: parameters.right_iteration,
    window: WINDOW,
  };
  const page = (after) => get("thread/diff", { ...query, after }, signal);
  const [found, ...forks] = await Promise.all([
    page(),
    ...[left, right].map((parent) => get("threads", { parent, limit: 50 }, signal)),
  ]);
  const family = new Set([
    left,
    right,
    ...forks.flatMap(({ items }) => items.map((each) => each.id)),
  ]);
  const body = h("div.stack");
  document.title = "Compare · threadlog";
  fill(root, h("div.heading", h("h1", "Compare")), chooser(parameters, found, family), body);
  fill(body, differences(found, page));

  follow({ position: log.position, signal, rest: 500 }, async (events) => {
    if (!events.some((event) => [left, right].includes(event.stream_id))) return;
    const shown = await page().then(
      (fresh) => differences(fresh, page),
      (error) => note(error.message),
    );
    if (!signal.aborted) fill(body, shown);
  });
}

function chooser(parameters, found, family) {
  const side = (which, label) =>
    h(
      "div.card.branch",
      { class: which },
      h(
        "label.field",
        label,
        h("input", { name: which, value: parameters[which], required: true, list: "family" }),
      ),
      h(
        "label.field",
        "Iteration",
        h("input", {
          type: "number",
          min: 0,
          name: `${which}_iteration`,
          value: parameters[`${which}_iteration`],
          placeholder: "latest",
        }),
      ),
      h(
        "a.button",
        { href: threadLink(found[which].thread_id, parameters[`${which}_iteration`]) },
        "Open",
      ),
    );
  const apply = (event) => {
    event.preventDefault();
    if (form.reportValidity())
      location.hash = link("compare", Object.fromEntries(new FormData(form)));
  };
  const form = h(
    "form.sides.chooser",
    { onsubmit: apply, onchange: apply },
    side("left", "Left thread"),
    side("right", "Right thread"),
    h(
      "datalist",
      { id: "family" },
      [...family].map((value) => h("option", { value })),
    ),
  );
  return form;
}

function differences(found, page) {
  if (found.identical) {
    return h(
      "div.card",
      blank(
        "compare",
        "No difference",
        h("p", "Both sides hold the same messages, calls and state."),
      ),
    );
  }
  const shared = found.common_version
    ? `Both share their first ${counted(found.common_version, "event")}, and part here`
    : "These threads share no history";
  return [h("p.parting", icon("fork"), shared), changes(found, page), fields(found.fields)];
}

const cell = (which, content) =>
  h("div.cell", { class: content ? which : "absent" }, content || note(`Not on the ${which}`));

function fields(differing) {
  const value = (each, which) =>
    each.change !== (which === "left" ? "added" : "removed") && [
      h("span.note", text(each.field)),
      h("code.field-value", each[which] === null ? "none" : brief(each[which], 120)),
    ];
  const row = (each) =>
    h(
      "div.sides",
      ["left", "right"].map((which) => cell(which, value(each, which))),
    );
  return (
    differing.length > 0 &&
    card("State", counted(differing.length, "difference"), differing.map(row))
  );
}

function changes(found, page) {
  const section = (title, list, draw) =>
    list.length > 0 &&
    card(
      title,
      counted(list.length, "difference"),
      list.map((change) =>
        h(
          "div.sides",
          ["left", "right"].map((which) => cell(which, change[which] && draw(change[which]))),
        ),
      ),
    );
  const rest = h("div.stack");
  const onward = async () => fill(rest, changes(await page(found.next), page));
  return [
    section("Messages", found.messages, messageCard),
    section("Tool calls", found.calls, callCard),
    rest,
    found.next && more(`Compare on from event ${number(found.next + 1)}`, onward),
  ];
}
