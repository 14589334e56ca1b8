import { h } from "./dom.js";
import { between, counted } from "./format.js";
import { icon } from "./icons.js";
import { facts, pill } from "./parts.js";
import { code, text } from "./values.js";

const WITHOUT_OUTCOME = {
  requested: "It has not started.",
  started: "It started, and has no outcome. It may have had its effect.",
  unknown: "Its process is gone, and no outcome was recorded. It may have had its effect.",
};

export function callCard(call) {
  const remarks = [
    call.hosted && "run by the provider",
    call.late && "reported late",
    call.attempts > 1 && counted(call.attempts, "attempt"),
    call.finished_at && between(call.started_at ?? call.requested_at, call.finished_at),
  ];
  const open = WITHOUT_OUTCOME[call.status];
  return h(
    "div.call",
    { class: call.status },
    h(
      "header",
      icon("tool"),
      h("b", text(call.name)),
      h("span.note.id.wide", text(call.id)),
      h("span.note.remarks", remarks.filter(Boolean).join(" · ")),
      pill(call.status),
    ),
    facts([
      ["Arguments", code(call.arguments)],
      ["Result", call.status === "succeeded" && code(call.result)],
      ["Error", call.status === "failed" && code(call.error)],
      ["Outcome", open && h("span.doubt", open)],
    ]),
  );
}
