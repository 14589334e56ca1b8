// The cards beside the conversation: the step, and the working memory as it stood.

import { h } from "./dom.js";
import { number } from "./format.js";
import { card, facts, name, note, pill } from "./parts.js";
import { stepCard } from "./step.js";
import { brief, entries, prose, text } from "./values.js";

export function panels({ state, step, recalled }) {
  const tasks = entries(state.tasks).map(([, task]) => task);
  const parts = [
    ["tasks", tasks.length > 0 && card("Tasks", null, tasks.map(taskRow))],
    ["recalled facts", recalled.length > 0 && card("Recalled facts", null, recalled.map(factRow))],
    ["summary", state.summary && card("Summary", null, prose(state.summary))],
  ];
  const absent = parts.filter(([, shown]) => !shown).map(([label]) => label);
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" });
  return [
    stepCard(step),
    parts.map(([, shown]) => shown),
    usageCard(state.usage),
    absent.length > 0 && note(`No ${list.format(absent)} at this point.`),
  ];
}

const factRow = (fact) => h("div.fact", { title: text(fact.line) }, prose(fact.text));

const taskRow = (task) =>
  h(
    "div.task",
    h("header", name(task.name), pill(task.status, task.done ? "good" : "accent")),
    facts([
      ...entries(task.slots).map(([slot, value]) => [slot, brief(value)]),
      ...task.missing.map((slot) => [slot, h("span.doubt", "missing")]),
    ]),
  );

function usageCard(usage) {
  const used = Object.entries(usage).filter(([, count]) => count > 0);
  const pairs = used.map(([kind, count]) => [kind.replace("_tokens", ""), number(count)]);
  return used.length > 0 && card("Tokens so far", null, facts(pairs));
}
