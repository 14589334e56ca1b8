// Holds a two-turn conversation over HTTP, with a journaled tool, then reads a past iteration.
// It needs Node 18 or later, and no package.
//   threadlog serve &
//   node examples/chat.mjs THREAD_ID

import { randomUUID } from "node:crypto";
import { hostname } from "node:os";

const server = process.env.THREADLOG_SERVER ?? "http://127.0.0.1:8470";
const token = process.env.THREADLOG_TOKEN;
const threadId = process.argv[2] ?? "support/node";

async function api(path, query, body) {
  const search = new URLSearchParams({ thread_id: threadId, ...query });
  const response = await fetch(`${server}/v1/thread/${path}?${search}`, {
    method: body ? "POST" : "GET",
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.error}: ${answer.detail}`);
  return answer;
}

// With a key, a write whose answer was lost can be sent again, and is stored once.
function write(path, fields) {
  const send = api.bind(null, path, {}, { ...fields, key: randomUUID() });
  return send().catch((error) => (error instanceof TypeError ? send() : Promise.reject(error)));
}

const tools = { find_orders: ({ customer }) => [{ customer, order: 7 }] };

// A stand-in for your model. All that it knows comes from the messages.
function model(messages) {
  const name = messages.find((each) => each.role === "user").content.match(/name is (\w+)/)[1];
  const last = messages.at(-1);
  if (last.role === "tool") {
    return {
      role: "assistant",
      content: `${name}, it is order ${JSON.parse(last.content)[0].order}.`,
    };
  }
  if (!last.content.includes("order")) return { role: "assistant", content: `Hello, ${name}.` };
  const wanted = { name: "find_orders", arguments: JSON.stringify({ customer: name }) };
  return {
    role: "assistant",
    tool_calls: [{ id: randomUUID(), type: "function", function: wanted }],
  };
}

async function turn(content) {
  const { run } = await write("run/start", { host: hostname(), pid: process.pid });
  await write("messages", { run, messages: [{ role: "user", content }] });
  for (;;) {
    const reply = model((await api("context", { max_tokens: 8000 })).messages);
    await write("messages", { run, messages: [reply] });
    for (const { id } of reply.tool_calls ?? []) {
      const { call } = await write("tool/start", { run, call_id: id });
      if (call.status !== "started") continue;
      await write("tool/finish", { run, call_id: id, result: tools[call.name](call.arguments) });
    }
    if (!reply.tool_calls) {
      await write("run/finish", { run });
      return reply.content;
    }
  }
}

console.log(await turn("My name is Ada."));
console.log(await turn("Which order is mine?"));

const past = await api("state", { iteration: 1 });
console.log("At iteration 1:", past.messages.map((message) => message.content).join(" | "));
