// Shows the view that the URL names.

import { analyticsView } from "./analytics-view.js";
import { get, Problem, token } from "./api.js";
import { compareView } from "./compare-view.js";
import { fill } from "./dom.js";
import { failure } from "./parts.js";
import { current } from "./router.js";
import { signIn } from "./sign-in.js";
import { startTheme } from "./theme.js";
import { threadView } from "./thread-view.js";
import { threadsView } from "./threads-view.js";

const VIEWS = {
  "": threadsView,
  thread: threadView,
  compare: compareView,
  analytics: analyticsView,
};

const root = document.getElementById("view");
const signOut = document.getElementById("sign-out");
let controller;

async function show() {
  controller?.abort();
  const leaving = (controller = new AbortController());
  const { signal } = leaving;
  const { view, parameters } = current();
  const section = view === "analytics" ? "nav-analytics" : "nav-threads";
  for (const each of document.querySelectorAll(".top nav a")) {
    each.setAttribute("aria-current", each.id === section ? "page" : "false");
  }

  function fail(error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) console.error(error);
    leaving.abort();
    document.title = "threadlog";
    fill(root, error.status === 401 ? signIn(show) : failure(error, show));
    root.querySelector("input")?.focus();
    root.ariaBusy = "false";
  }

  root.ariaBusy = "true";
  try {
    if (!Object.hasOwn(VIEWS, view)) throw new Problem(404, "The inspector has no such view.");
    const log = await get("log", {}, signal);
    await VIEWS[view]({ root, parameters, log, signal, fail });
    if (signal.aborted) return;
    root.ariaBusy = "false";
    root.focus({ preventScroll: true });
    scrollTo(0, 0);
  } catch (error) {
    fail(error);
  }
  signOut.hidden = !token.get();
}

signOut.addEventListener("click", () => {
  token.forget();
  location.reload();
});
addEventListener("hashchange", show);
startTheme(document.getElementById("theme"));
show();
