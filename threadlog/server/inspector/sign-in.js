import { token } from "./api.js";
import { h } from "./dom.js";
import { blank } from "./parts.js";

/** The form for a server that wants a token. A token that is held already has been refused. */
export function signIn(proceed) {
  const refused = Boolean(token.get());
  token.forget();
  const input = h("input", {
    type: "password",
    required: true,
    pattern: "\\s*[!-~]+\\s*",
    autocomplete: "off",
    placeholder: "Token",
    "aria-label": "Token",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    token.set(input.value.trim());
    proceed();
  };
  return blank(
    "lock",
    "This server needs a token",
    h("p", "A read-only one is enough to look around. It is kept in this tab alone."),
    h("form.actions", { onsubmit }, input, h("button.primary", "Sign in")),
    refused && h("p.error", { role: "alert" }, "That token was not accepted."),
  );
}
