import io
import json

from toolnexus import create_client, create_toolkit, define_tool

from threadlog.adapters.toolnexus import Store


class Driver:
    def __init__(self, log, tools, model, hooks, style="openai"):
        self.model, self.store, self.style = model, Store(log), style
        self.tools = [define_tool(each, description="A tool.") for each in tools]
        self.client = self.new_client(hooks=self.store.hooks() if hooks else None)

    def new_client(self, **options):
        return create_client(
            base_url="http://scripted.invalid",
            style=self.style,
            model="scripted",
            api_key="none",
            http_transport=self,
            retries=0,
            max_turns=50,
            **{"store": self.store, "system_prompt": "Help.", **options},
        )

    async def toolkit(self):
        return await create_toolkit(extra_tools=self.tools, builtins=False)

    async def turn(self, thread_id, prompt):
        return (await self.client.ask(prompt, await self.toolkit(), id=thread_id)).text

    async def load(self, thread_id):
        return await self.store.get(thread_id)

    def post(self, url, headers, payload, timeout):
        answer = self.model([line for each in payload["messages"] for line in _lines(each)])
        if self.style == "anthropic":
            blocks = [{"type": "text", "text": answer}]
            if not isinstance(answer, str):
                blocks = [{"type": "tool_use", "id": i, "name": n, "input": {}} for i, n in answer]
            return {"content": blocks, "usage": {"input_tokens": 7, "output_tokens": 3}}
        message = {"role": "assistant", "content": answer}
        if not isinstance(answer, str):
            calls = [
                {"id": id, "type": "function", "function": {"name": name, "arguments": "{}"}}
                for id, name in answer
            ]
            message |= {"content": None, "tool_calls": calls}
        usage = {"prompt_tokens": 7, "completion_tokens": 3}
        return {"choices": [{"message": message}], "usage": usage}

    def open(self, url, headers, payload, timeout):
        whole = self.post(url, headers, payload, timeout)
        delta = whole["choices"][0]["message"]
        for index, call in enumerate(delta.get("tool_calls", ())):
            call["index"] = index
        chunk = json.dumps({"choices": [{"delta": delta}], "usage": whole["usage"]})
        return io.BytesIO(f"data: {chunk}\n\ndata: [DONE]\n\n".encode())


def _lines(message):
    role, content = message["role"], message["content"]
    if isinstance(content, str) and role != "system":
        yield "result" if role == "tool" else role, content
    for call in message.get("tool_calls", ()):
        yield "call", call["function"]["name"]
    for block in content if isinstance(content, list) else ():
        if block["type"] == "tool_use":
            yield "call", block["name"]
        elif block["type"] == "tool_result":
            yield "result", block["content"]
        else:
            yield role, block["text"]
