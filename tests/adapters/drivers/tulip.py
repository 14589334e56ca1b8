from tulip import Agent, tool
from tulip.core.messages import Message, ToolCall
from tulip.models.base import ModelResponse
from tulip.testing import FunctionModel

from threadlog.adapters.tulip import Checkpointer


class Driver:
    def __init__(self, log, tools, model, hooks):
        self.model, self.checkpointer = model, Checkpointer(log)
        self.tools, self.hooks = [tool(each) for each in tools], hooks

    def agent(self, **options):
        return Agent(
            model=FunctionModel(self._respond),
            tools=self.tools,
            checkpointer=self.checkpointer,
            plugins=[self.checkpointer.plugin()] if self.hooks else [],
            **{"agent_id": "support", "max_iterations": 500, **options},
        )

    async def turn(self, thread_id, prompt):
        return (await self.agent().arun(prompt, thread_id=thread_id)).message

    async def load(self, thread_id):
        return await self.checkpointer.load(thread_id)

    def _respond(self, messages, tools):
        lines = []
        for message in messages:
            if message.role != "system" and message.content is not None:
                kind = "result" if message.role == "tool" else message.role.value
                lines.append((kind, message.content))
            lines += [("call", call.name) for call in message.tool_calls]
        answer = self.model(lines)
        if isinstance(answer, str):
            message = Message.assistant(answer)
        else:
            message = Message.assistant(None, [ToolCall(id=id, name=name) for id, name in answer])
        return ModelResponse(message=message, usage={"prompt_tokens": 7, "completion_tokens": 3})
