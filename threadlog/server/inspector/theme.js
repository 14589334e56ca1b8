// Light or dark: the system's choice, until the button overrides it.

import { icon } from "./icons.js";

const KEY = "threadlog.theme";

export function startTheme(button) {
  const page = document.documentElement.dataset;
  page.theme = localStorage.getItem(KEY) ?? "";
  button.append(icon("theme"));
  button.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const wanted = (page.theme || system) === "dark" ? "light" : "dark";
    page.theme = wanted === system ? "" : wanted;
    localStorage.setItem(KEY, page.theme);
  });
}
