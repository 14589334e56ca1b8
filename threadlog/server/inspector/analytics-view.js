import { get } from "./api.js";
import { band, bars, columns, legend } from "./charts.js";
import { fill, h } from "./dom.js";
import { compact, counted, duration, number } from "./format.js";
import { follow } from "./live.js";
import { blank, card, note } from "./parts.js";
import { text } from "./values.js";

const ROWS = 12;
const DAYS = 14;

export async function analyticsView({ root, log, signal }) {
  const heading = h("div.heading", h("h1", "Analytics"));
  const load = async () => fill(root, heading, report(await get("analytics", {}, signal)));
  document.title = "Analytics · threadlog";
  fill(root, heading, note("Reading the log. The first time, a large one takes a while."));
  await load();
  follow({ position: log.position, signal, rest: 3000 }, load);
}

function report({ totals, tools, days, agents, models, confidence, tasks }) {
  if (!totals.threads) {
    const hint = "Tool calls, tokens and confidence are counted here once an agent has written.";
    return h("div.card", blank("thread", "Nothing to count yet", h("p", hint)));
  }
  const sum = (field) => tools.reduce((all, tool) => all + tool[field], 0);
  const tile = (label, value, remark) =>
    h("div.card.tile", h("h2", label), h("b", compact(value)), note(remark));
  return [
    h(
      "div.totals",
      tile("Threads", totals.threads, counted(totals.iterations, "iteration")),
      tile(
        "Runs ended",
        totals.runs,
        `${number(totals.failed_runs)} failed, ${number(totals.superseded_runs)} taken over`,
      ),
      tile(
        "Tool calls",
        sum("calls"),
        `${number(sum("errors"))} failed, ${number(sum("unknown") + sum("open"))} without outcome`,
      ),
      tile(
        "Tokens",
        totals.input_tokens + totals.output_tokens,
        `${compact(totals.input_tokens)} in, ${compact(totals.output_tokens)} out`,
      ),
    ),
    h(
      "div.grid",
      chart(
        "Calls by tool",
        [
          ["succeeded", "good"],
          ["failed", "bad"],
          ["no outcome", "warn"],
        ],
        tools,
        (tool) => ({
          label: text(tool.tool),
          parts: [
            [tool.succeeded, "good"],
            [tool.errors, "bad"],
            [tool.unknown + tool.open, "warn"],
          ],
          figure: number(tool.calls) + (tool.errors ? ` · ${number(tool.errors)} failed` : ""),
        }),
      ),
      chart(
        "Latency by tool",
        [
          ["median", "accent"],
          ["95th percentile", "faint"],
        ],
        tools.filter((t) => t.p50_ms != null),
        (tool) => ({
          label: text(tool.tool),
          parts: [
            [tool.p50_ms, "accent"],
            [tool.p95_ms - tool.p50_ms, "faint"],
          ],
          figure: `${duration(tool.p50_ms)} · ${duration(tool.p95_ms)}`,
        }),
      ),
      days.length > 0 && card("Iterations by day", "UTC", columns(lastDays(days))),
      confidence.length > 0 &&
        card(
          "Confidence by iteration",
          legend([
            ["mean", "accent"],
            ["range", "faint"],
          ]),
          band(confidence),
        ),
      chart("Iterations by agent", [], agents, (agent) => ({
        label: agent.agent_id ?? "(not recorded)",
        parts: [[agent.iterations, "accent"]],
        figure: `${number(agent.iterations)} · ${counted(agent.threads, "thread")}`,
      })),
      chart(
        "Tokens by model",
        [
          ["input", "accent"],
          ["output", "faint"],
        ],
        models.filter((m) => m.input_tokens + m.output_tokens),
        (model) => ({
          label: text(model.model ?? "(not recorded)"),
          parts: [
            [model.input_tokens, "accent"],
            [model.output_tokens, "faint"],
          ],
          figure: compact(model.input_tokens + model.output_tokens),
        }),
      ),
      [...Map.groupBy(tasks, (task) => task.machine)].map(funnel),
    ),
  ];
}

function chart(title, keys, items, row) {
  const rest = items.length > ROWS && note(`and ${number(items.length - ROWS)} more`);
  return items.length > 0 && card(title, legend(keys), bars(items.slice(0, ROWS).map(row)), rest);
}

const funnel = ([machine, steps]) =>
  chart(
    `Tasks: ${machine}`,
    [
      ["there now", "accent"],
      ["moved on", "faint"],
    ],
    steps,
    (step) => ({
      label: step.status,
      parts: [
        [step.remaining, "accent"],
        [step.reached - step.remaining, "faint"],
      ],
      figure: `${number(step.reached)} reached`,
    }),
  );

function lastDays(days) {
  const counts = new Map(days.map((each) => [each.day, each.iterations]));
  return Array.from({ length: DAYS }, (_, index) => {
    const day = new Date(Date.parse(days.at(-1).day) - (DAYS - 1 - index) * 86_400_000);
    const label = day.toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
    return [label, counts.get(day.toISOString().slice(0, 10)) ?? 0];
  });
}
