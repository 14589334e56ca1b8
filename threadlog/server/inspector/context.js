// What the model would be handed at a point, within a budget.

import { get } from "./api.js";
import { h } from "./dom.js";
import { counted, number } from "./format.js";
import { note, pill } from "./parts.js";
import { code, prose, text } from "./values.js";

const BUDGETS = [1000, 2000, 4000, 8000, 32_000, 128_000];
const USUAL = 8000;

export async function contextPane(point, given, setBudget, signal) {
  const budget = Number(given ?? USUAL);
  const options = [...new Set([...BUDGETS, budget])].map((value) =>
    h("option", { value, selected: value === budget }, `${number(value)} tokens`),
  );
  const select = h("select", { onchange: () => setBudget(select.value) }, options);
  const bar = (...parts) => h("div.budget", h("label", "Budget ", select), parts);
  let found;
  try {
    found = await get("thread/context", { ...point, max_tokens: budget }, signal);
  } catch (error) {
    if (error.status !== 400) throw error;
    return h("div.context", bar(), h("p.error", { role: "alert" }, error.message));
  }
  const { messages, repairs, tokens, format } = found;
  return h(
    "div.context",
    bar(
      h("span.track", h("span.bar", { style: { width: `${(100 * tokens) / budget}%` } })),
      note(`About ${number(tokens)} tokens · ${counted(messages.length, "message")} · ${format}`),
    ),
    repairs.length > 0 &&
      h(
        "ul.repairs",
        { "aria-label": "Repairs" },
        repairs.map((repair) =>
          h("li", pill(repair.kind.replace("_", " "), "warn"), " ", text(repair.detail)),
        ),
      ),
    h("ol", messages.map(sent)),
  );
}

function sent(message) {
  const { role, content, ...rest } = message;
  const isText = typeof content === "string";
  const others = isText || content == null ? rest : { content, ...rest };
  return h(
    "li",
    h("b.role", text(role ?? message.type ?? "item")),
    h("div", isText && prose(content), Object.keys(others).length > 0 && code(others)),
  );
}
