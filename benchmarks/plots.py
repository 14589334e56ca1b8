"""Two pictures of a run: threadlog beside its peers, and each figure against its target."""

from collections.abc import Iterator
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

from benchmarks.running import Result
from benchmarks.tables import Table

OURS, OTHER, MISSED = "#1f6fb2", "#a9b1ba", "#d1622b"


def draw(folder: Path, results: list[Result]) -> Iterator[Path]:
    tables = [table for result in results for table in result.tables]
    peers = [table for table in tables if table.baseline == "peer" and "median" in table.title]
    targets = [table for table in tables if any(row.met is not None for row in table.rows)]
    for name, plot, chosen in ("peers", _peers, peers), ("targets", _targets, targets):
        path = folder / f"{name}.png"
        path.unlink(missing_ok=True)
        if chosen:
            plot(chosen).savefig(path, dpi=120)
            yield path


def _peers(tables: list[Table]) -> Figure:
    heights = [len(table.rows) + 0.5 for table in tables]
    figure = Figure(figsize=(9, 0.42 * sum(heights) + 0.7 * len(tables)), layout="constrained")
    panels = figure.subplots(len(tables), squeeze=False, height_ratios=heights)
    for (axes,), table in zip(panels, tables, strict=True):
        places = range(len(table.rows))
        for shift, field, colour, label in (
            (-0.2, "value", OURS, "threadlog, in the same rounds"),
            (0.2, "baseline", OTHER, "peer"),
        ):
            values = [getattr(row, field) for row in table.rows]
            bars = axes.barh([at + shift for at in places], values, 0.4, color=colour, label=label)
            axes.bar_label(bars, fmt="%.3g", padding=3, fontsize=8)
        axes.set_yticks(places, [row.name for row in table.rows])
        axes.set_title(table.title, loc="left", fontweight="bold", fontsize=10)
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper right", ncols=2)
    return figure


def _targets(tables: list[Table]) -> Figure:
    lines = []
    for table in tables:
        lines += [table, *(row for row in table.rows if row.met is not None)]
    figure = Figure(figsize=(10, 0.2 * len(lines) + 1), layout="constrained")
    axes = figure.subplots()
    names = [line.title if isinstance(line, Table) else line.name for line in lines]
    axes.set_yticks(range(len(lines)), names, fontsize=8)
    for at, (line, label) in enumerate(zip(lines, axes.get_yticklabels(), strict=True)):
        if isinstance(line, Table):
            label.set_fontweight("bold")
        elif line.figure > 0 and (bound := line.at_most or line.at_least):
            margin = bound / line.figure if line.at_most else line.figure / bound
            bar = axes.barh(at, margin - 1, left=1, color=OURS if line.met else MISSED)
            text = f"{line.figure:.3g} ({'≤' if line.at_most else '≥'} {bound:g})"
            axes.bar_label(bar, [text], padding=3, fontsize=7)
    axes.set(xscale="log", ylim=(len(lines), -1), xlabel="times better than the target")
    low, high = axes.get_xlim()
    axes.set_xlim(low / 4, high * 4)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.axvline(1, color="black", linewidth=0.8)
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
    return figure
