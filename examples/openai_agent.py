"""An agent of the OpenAI Agents SDK in a seat. In this folder: negotiate run --pair openai_agent:reply,planner"""

import negotiation
from agents import Agent, RunConfig, Runner

trader = Agent(name="Trader", model="gpt-5.4-mini", instructions="You buy materials for a workshop.")
DOLLARS_IN, DOLLARS_OUT = 1e-6, 5e-6  # a token: put your model's prices here


async def reply(messages):
    result = await Runner.run(trader, messages, run_config=RunConfig(tracing_disabled=True))
    used = result.context_wrapper.usage
    cost = used.input_tokens * DOLLARS_IN + used.output_tokens * DOLLARS_OUT
    negotiation.report_usage(used.input_tokens, used.output_tokens, cost)
    return result.final_output
