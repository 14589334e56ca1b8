// A frame for values from 0 to 1 by iteration. It is laid out in percentages, so it fits any width.

import { svg } from "./dom.js";
import { number } from "./format.js";

export class Plot {
  constructor(first, last) {
    this.first = first;
    this.span = Math.max(last - first, 1);
    this.last = last;
  }

  x = (iteration) => (100 * (iteration - this.first)) / this.span;
  y = (value) => 100 * (1 - value);

  iterationAt(event, element) {
    const { left, width } = element.getBoundingClientRect();
    const iteration = Math.round(this.first + (this.span * (event.clientX - left)) / width);
    return Math.max(this.first, Math.min(iteration, this.last));
  }

  axes() {
    const stride = Math.ceil(this.span / 6);
    const ticks = [];
    for (let at = this.first; at <= this.last; at += stride) ticks.push(at);
    return [
      [0, 0.5, 1].map((value) => {
        const y = `${this.y(value)}%`;
        return [
          svg("line.rule", { x1: 0, x2: "100%", y1: y, y2: y }),
          svg("text", { x: -10, y, dy: 4, "text-anchor": "end" }, value),
        ];
      }),
      ticks.map((at) =>
        svg(
          "text",
          { x: `${this.x(at)}%`, y: "100%", dy: 17, "text-anchor": "middle" },
          number(at),
        ),
      ),
    ];
  }

  /** `area` and `line` are lists of [iteration, value]. */
  shapes(area, line) {
    const points = (pairs) =>
      pairs.map(([at, value]) => `${this.x(at)},${this.y(value)}`).join(" ");
    return svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon.area", { points: points(area) }),
      svg("polyline.line", { points: points(line) }),
    );
  }

  dot(iteration, value, title, look = {}) {
    const place = {
      cx: `${this.x(iteration)}%`,
      cy: `${this.y(value)}%`,
      r: this.span > 60 ? 2 : 4,
    };
    return svg("circle.dot", { ...place, ...look }, svg("title", title));
  }
}
