// One thread at one iteration. With none in the URL, it follows the latest.

import { get, Problem } from "./api.js";
import { ConfidenceChart } from "./confidence-chart.js";
import { contextPane } from "./context.js";
import { conversation } from "./conversation.js";
import { diagnosisCard } from "./diagnosis.js";
import { fill, h } from "./dom.js";
import { follow } from "./live.js";
import { panels } from "./panels.js";
import { choices, newestOnly } from "./parts.js";
import { remember } from "./router.js";
import { Scrubber } from "./scrubber.js";
import { ThreadHeading } from "./thread-heading.js";

const MESSAGES = 30;
const STEP_EVENTS = 50;
const RECENT_EVENTS = 200;
const TABS = [
  ["", "Conversation"],
  ["context", "Model context"],
];

export async function threadView({ root, parameters, log, signal, fail }) {
  if (!parameters.id) throw new Problem(400, "It names no thread.");
  const place = {
    id: parameters.id,
    iteration: parameters.iteration,
    tab: "",
    budget: parameters.budget,
  };
  if (parameters.tab === "context") place.tab = "context";
  const thread = { thread_id: place.id };
  const [diagnosis, side] = [h("div"), h("aside.side")];
  const pane = h("div.pane", { tabindex: 0, role: "region", "aria-label": "Transcript" });
  const scrubber = new Scrubber(goTo, signal);
  const chart = new ConfidenceChart(thread, goTo);
  let info;
  let restingAt;

  const iteration = () => Number(place.iteration ?? info.iteration);
  const heading = new ThreadHeading(iteration, log.read_only);

  function change(part) {
    remember("thread", Object.assign(place, part), signal);
    loadPoint().catch(fail);
  }

  function goTo(wanted) {
    const within = Math.max(0, Math.min(wanted ?? info.iteration, info.iteration));
    scrubber.show(within, info.iteration, wanted == null);
    change({ iteration: wanted == null ? null : within });
  }

  async function loadThread() {
    const latest = await get("thread", thread, signal);
    const [forks, found] = await Promise.all([
      get("threads", { parent: place.id, newest_first: true, limit: 20 }, signal),
      get("thread/diagnosis", thread, signal),
    ]);
    info = latest;
    chart.forget();
    scrubber.show(iteration(), info.iteration, place.iteration == null);
    heading.show(info, forks.items);
    fill(diagnosis, diagnosisCard(found, goTo));
  }

  const loadPoint = newestOnly(signal, async (signal, isUpdate) => {
    const at = { ...thread, iteration: place.iteration ?? info.iteration };
    const state = await get("thread/state", { ...at, limit: 1, window: RECENT_EVENTS }, signal);
    // By version from here on, so that all parts agree while the thread grows.
    const exact = { ...thread, version: state.version };
    const earlier = (before) =>
      get("thread/timeline", { ...exact, before, limit: MESSAGES }, signal);
    const [content, step, recalled] = await Promise.all([
      place.tab
        ? contextPane(exact, place.budget, (budget) => change({ budget }), signal)
        : earlier().then((page) => conversation(page, state, earlier)),
      get("thread/events", { ...at, limit: STEP_EVENTS }, signal),
      get("thread/recall", exact, signal),
      chart.show(state.iteration, info.iteration, signal),
    ]);
    signal.throwIfAborted();
    const [scrolled, wasInPane] = [pane.scrollTop, pane.contains(document.activeElement)];
    fill(pane, content);
    if (wasInPane) (pane.querySelector("select") ?? pane).focus({ preventScroll: true });
    fill(side, panels({ state, step, recalled }));
    pane.dataset.iteration = state.iteration;
    // An update must not pull the page from under someone who has scrolled away to read.
    if (isUpdate && scrolled !== restingAt) pane.scrollTop = scrolled;
    else scrollPane();
  });

  function scrollPane() {
    const step = pane.querySelector(".divider.current");
    pane.scrollTop = step ? step.offsetTop - 96 : 0;
    restingAt = pane.scrollTop;
  }

  await loadThread();
  await loadPoint();
  if (signal.aborted) return;
  document.title = `${place.id} · threadlog`;
  const tabs = choices("View", TABS, place.tab, (tab) => change({ tab }));
  fill(
    root,
    heading.element,
    diagnosis,
    h("section.card.travel", { "aria-label": "Timeline" }, scrubber.element, chart.element),
    h("div.columns", h("section.card", h("header", tabs), pane), side),
  );
  scrollPane();

  follow({ position: log.position, threadId: place.id, signal }, async (events) => {
    const erased = events.some((event) => /^thread\.(erased|pruned)$/.test(event.type));
    if (erased) remember("thread", Object.assign(place, { iteration: null }), signal);
    const wasLast = iteration() === info.iteration;
    await loadThread();
    await (wasLast || erased ? loadPoint(true) : chart.show(iteration(), info.iteration, signal));
  });
}
