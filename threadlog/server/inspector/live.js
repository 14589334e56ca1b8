// Follows the feed. EventSource cannot send a token, so this reads the stream itself.

import { request } from "./api.js";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function show(state) {
  const badge = document.getElementById("live");
  badge.dataset.state = state;
  badge.textContent = { live: "Live", lost: "Reconnecting", off: "" }[state];
}

async function* batches(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    const data = lines.filter((line) => line.startsWith("data: "));
    yield data.map((line) => JSON.parse(line.slice(6))).filter((event) => event.position);
  }
}

// A browser allows six connections to one server, so a hidden tab gives its stream up.
async function whileVisible(signal) {
  const changed = () =>
    new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  while (document.hidden) await changed();
  const hidden = new AbortController();
  changed().then(() => hidden.abort());
  return AbortSignal.any([signal, hidden.signal]);
}

/** Calls `onEvents` with what is written after `position`, one call at a time, until `signal`. */
export async function follow({ position, threadId, signal, rest = 150 }, onEvents) {
  signal.addEventListener("abort", () => show("off"));
  while (!signal.aborted) {
    const listening = await whileVisible(signal);
    try {
      const parameters = { after: position, thread_id: threadId, data: false };
      const response = await request("follow", parameters, { signal: listening });
      show("live");
      for await (const events of batches(response)) {
        if (!events.length) continue;
        await onEvents(events);
        position = events.at(-1).position;
        await pause(rest);
      }
    } catch {
      // The badge says so, and the next try goes on from the same position.
    }
    if (!listening.aborted) {
      show("lost");
      await pause(1000);
    }
  }
}
