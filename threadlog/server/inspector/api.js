// Requests to the server. The token goes in a header, and is kept for this tab alone.

const TOKEN = "threadlog.token";

export const token = {
  get: () => sessionStorage.getItem(TOKEN),
  set: (text) => sessionStorage.setItem(TOKEN, text),
  forget: () => sessionStorage.removeItem(TOKEN),
};

export class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export function search(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export async function request(path, parameters, options = {}) {
  const headers = token.get() ? { authorization: `Bearer ${token.get()}` } : {};
  let response;
  try {
    response = await fetch(`v1/${path}${search(parameters)}`, {
      ...options,
      headers: { ...headers, ...options.headers },
    });
  } catch (error) {
    throw options.signal?.aborted ? error : new Problem(0, "The server does not answer.");
  }
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Problem(response.status, problem.detail ?? `The server answered ${response.status}.`);
}

// A 100-bit id in a tool's result must not be shown rounded.
function keepLongIntegers(_, value, context) {
  const isLong = typeof value === "number" && !Number.isSafeInteger(value);
  return isLong && /^-?\d+$/.test(context?.source) ? BigInt(context.source) : value;
}

async function json(response) {
  const text = await response.text();
  return JSON.parse(text, /\d{16}/.test(text) ? keepLongIntegers : undefined);
}

export const get = (path, parameters, signal) => request(path, parameters, { signal }).then(json);

export function post(path, parameters, body) {
  const headers = { "content-type": "application/json" };
  return request(path, parameters, { method: "POST", headers, body: JSON.stringify(body) }).then(
    json,
  );
}
