import { post } from "./api.js";
import { fill, h } from "./dom.js";
import { number } from "./format.js";
import { note } from "./parts.js";
import { threadLink } from "./router.js";

function freeName(id, iteration, forks) {
  const stem = `${id.slice(0, 480).toWellFormed()}-at-${iteration}`;
  let proposed = stem;
  for (let n = 2; forks.some((fork) => fork.id === proposed); n++) proposed = `${stem}-${n}`;
  return proposed;
}

export function askToFork(id, iteration, forks) {
  const input = h("input", {
    value: freeName(id, iteration, forks),
    required: true,
    spellcheck: "false",
  });
  const problem = h("p.error", { role: "alert" });
  const confirm = h("button.primary", "Fork");

  async function onsubmit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      const fork = await post("thread/fork", { thread_id: id }, { new_id: input.value, iteration });
      dialog.close();
      location.hash = threadLink(fork.id);
    } catch (error) {
      fill(problem, error.message);
      confirm.disabled = false;
    }
  }

  const dialog = h(
    "dialog",
    { "aria-label": "Fork", onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", `Fork at iteration ${number(iteration)}`),
      note(
        "The new thread shares all up to here, and this one stays as it is. What later tools did in the world is not undone.",
      ),
      h("label.field", "Id of the new thread", input),
      problem,
      h(
        "div.actions",
        h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
        confirm,
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  input.select();
}
