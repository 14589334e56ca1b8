// The only way that anything reaches the page. Text becomes text nodes, and is never parsed.

function build(element, classes, [first, ...rest]) {
  const hasAttributes = first?.constructor === Object;
  element.classList.add(...classes);
  if (!classes.length) element.removeAttribute("class");
  for (const [name, value] of Object.entries(hasAttributes ? first : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (name === "class") element.classList.add(...[value].flat().filter(Boolean));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, hasAttributes ? rest : [first, rest]);
}

/** Replaces an element's children. Lists are flattened; null, false and "" are left out. */
export function fill(element, ...children) {
  const shown = children.flat(Infinity).filter((c) => c != null && c !== false && c !== "");
  const fragment = new DocumentFragment();
  for (const child of shown) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

/** `h("a.button", {href}, "text")`. The attributes may be left out. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, parts);
}

export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, parts);
}
