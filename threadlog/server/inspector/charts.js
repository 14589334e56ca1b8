// The analytics' charts. Each shows its figures as text too.

import { h, svg } from "./dom.js";
import { compact, counted } from "./format.js";
import { Plot } from "./plot.js";

const share = (value, most) => `${(100 * value) / (most || 1)}%`;
const total = (parts) => parts.reduce((sum, [value]) => sum + value, 0);

export const legend = (keys) =>
  h(
    "span.legend",
    keys.map(([label, tone]) => h("span", h("i.bar", { class: tone }), label)),
  );

/** Each row is {label, parts, figure}, and each part [value, tone]. */
export function bars(rows) {
  const most = Math.max(...rows.map((row) => total(row.parts)));
  const segment = ([value, tone]) =>
    value > 0 && h("span.bar", { class: tone, style: { width: share(value, most) } });
  return h(
    "div.bars",
    rows.map(({ label, parts, figure }) => [
      h("span.label", { title: label }, label),
      h("span.track", parts.map(segment)),
      h("span.figure.note", figure),
    ]),
  );
}

/** Each item is [label, value]. */
export function columns(items) {
  const most = Math.max(...items.map(([, value]) => value));
  const labelEvery = Math.ceil(items.length / 5);
  const column = ([label, value], index) =>
    h(
      "div.column",
      { title: `${label}: ${value}` },
      h(
        "span.bar",
        { class: value ? "accent" : "none", style: { height: share(value, most) } },
        value > 0 && h("b", compact(value)),
      ),
      (items.length - 1 - index) % labelEvery === 0 && h("span.note", label),
    );
  return h("div.columns-chart", items.map(column));
}

/** The mean as a line, in a band from the lowest to the highest. */
export function band(stats) {
  const plot = new Plot(stats[0].iteration, stats.at(-1).iteration);
  const along = (field) => stats.map((each) => [each.iteration, each[field]]);
  const dot = ({ iteration, mean, threads }) =>
    plot.dot(
      iteration,
      mean,
      `Iteration ${iteration}: ${mean.toFixed(2)}, ${counted(threads, "thread")}`,
    );
  return svg(
    "svg.plot.tall",
    { role: "img", "aria-label": "Mean confidence by iteration" },
    plot.axes(),
    plot.shapes([...along("highest"), ...along("lowest").reverse()], along("mean")),
    stats.length <= 200 && stats.map(dot),
  );
}
