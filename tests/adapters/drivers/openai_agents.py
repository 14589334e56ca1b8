from agents import Agent, Runner, Usage, function_tool
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

from threadlog.adapters.openai_agents import Session


class Driver:
    def __init__(self, log, tools, model, hooks):
        self.log, self.model, self.hooks = log, model, hooks
        self.tools = [function_tool(each) for each in tools]

    async def turn(self, thread_id, prompt):
        session = Session(self.log, thread_id)
        model = ScriptedModel([ModelStep.respond(self._respond)] * 50)
        agent = Agent(name="support", model=model, tools=self.tools)
        hooks = session.hooks() if self.hooks else None
        result = await Runner.run(agent, prompt, session=session, hooks=hooks, max_turns=50)
        return result.final_output

    async def load(self, thread_id):
        return await Session(self.log, thread_id).get_items()

    def _respond(self, call):
        answer = self.model([_line(item) for item in call.input])
        if isinstance(answer, str):
            output = [assistant_message(answer, item_id=f"m{len(call.input)}")]
        else:
            output = [function_call(name, {}, call_id=id) for id, name in answer]
        return ModelStep(output=output, usage=Usage(input_tokens=7, output_tokens=3))


def _line(item):
    if item.get("type") == "function_call":
        return "call", item["name"]
    if item.get("type") == "function_call_output":
        return "result", item["output"]
    content = item["content"]
    return item["role"], content if isinstance(content, str) else content[0]["text"]
