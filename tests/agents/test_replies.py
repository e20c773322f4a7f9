import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negotiation import limits, load_scenario
from negotiation.agents.replies import read_action, read_prose
from negotiation.game import Unusable, read_move
from negotiation.models import Reply

MENU = load_scenario("mc05-012").menus[0]
CASES = [json.loads(line) for line in (Path(__file__).parent / "replies.jsonl").read_text("utf-8").splitlines()]
SIX = '{"thinking": "SECRET", "speech": "Six.", "bid": {"buy": {"stone": 6}}}'
DRAFT = '{"speech": "Nine.", "bid": {"buy": {"stone": 9}}}'


def read(text, finish_reason="stop", **fields):
    return read_move(read_action(Reply(text or "", finish_reason, **fields)), MENU)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_reference_replies(case):
    reply = case["content"], case.get("finish_reason", "stop")
    if "ask_again" in case["expect"]:
        with pytest.raises(Unusable) as reason:
            read(*reply)
        words = case["expect"]["ask_again"].replace("names the known resources", "wood, stone, gold")
        assert all(part in str(reason.value) for part in words.replace("; ", ", ").split(", "))
    else:
        move = read(*reply)
        assert {"speech": move.speech, "buy": move.bid and move.bid["buy"]} == case["expect"]


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff  {SIX}",
        f"[{SIX}]",
        f"<THINKING>it's {{ SECRET</THINKING>{SIX}",
        f'I could say {{"speech": "it\'s SECRET and never closes</think>{SIX}',
        f"{DRAFT} is too much.</think>{SIX}",
        f"{SIX}<think>or {DRAFT}</think>",
        f"<|channel|>analysis<|message|>or {DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>{SIX}",
        f"{DRAFT}\nIf I did that, we would overdraw. My answer:\n```json\n{SIX}\n```",
        '{"speech": "Six.<think>SECRET</think>", "bid": {"buy": {"stone": 6}}}',
        f"The set {{wood, stone}} matters; don't use {{ lightly. {SIX} That costs {{stone: 9 dollars}}.",
        f'{SIX} In short: {{"stone": 6}}',
        '{"Thinking": "SECRET </think> }{", "SPEECH": "Six.", "Bid": {"Buy": {" stone ": 6.0}, "runs": null}}',
        '{thinking: "SECRET", speech: "Six.", // it\'s fine\n bid: {buy: {stone: 6 /* two runs */}}}',
        "{'thinking': 'it's SECRET', 'speech': 'Six.', 'bid': {'buy': {'stone': 6}, 'runs': None}}",
        "{“thinking”: “SECRET”, “speech”: “Six.”, “bid”: {“buy”: {“stone”: 6}}}",
        '{\n"thinking": "SECRET"\n"speech": "Six."\n"bid": {"buy": {"stone": 6}}\n}',
        '{"reasoning": {"plan": "SECRET"}, "speech": "<think>SECRET</think>Six.", "buy": {"stone": 6}}',
        '{"thinking": "costs \\$9, SECRET", "speech": "Six.", "bid": {"stone": 6, "runs": {"Project A": 2}}}',
    ],
)
def test_other_spellings_of_one_reply(text):
    move = read(text)
    assert (move.speech, move.bid["buy"]) == ("Six.", {"stone": 6})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f'{DRAFT} No, rather: {{"speech": "Six.", "bid": {{"buy": {{"stone": 6', "cut off"),
        (SIX[:-1], "cut off"),
        ('{"speech": "hi, thinking: "SECRET", "bid": null}', "malformed"),
        ('{"speech": "hi"\nthinking: "SECRET", "bid": null}', "malformed"),
        ('{"speech": "hi" # SECRET: I will take 9 "stone"\n}', "malformed"),
        ('{"speech": "hi”, “bid”: {“buy”: {“stone”: 9}}, “notes”: “SECRET"}', "private"),
        ('{"speech": "ok", "bid": null} If they agree I will send {"bid": {"stone": 9}}.', "more than one"),
        ('{"thinking": "x", "speech": "ok"}, "bid": {"buy": {"stone": 6}}}', "malformed"),
        (f"{DRAFT}</think>", "no JSON object"),
        (f"<think>{DRAFT}", "cut off"),
        (f'{DRAFT} or {{"speech": "x", "bid": {{"buy": {{"stone": 3+3}}}}}}', "malformed"),
        ('{"speech": "x", "bid": {"buy": {"stone": 6 units}}}', "malformed"),
        ('{"speech": "x", "bid": {"buy": {"stone": 1,5}}}', "malformed"),
        ('{"speech": "x", "bid": {"buy": {"stone": 3, "stone": 6}}}', "repeats a key"),
        ('{"speech": "x", "bid": {"buy": {"stone": 3, "Stone": 6}}}', "twice"),
        ('{"speech": "hello, "thinking": "SECRET", "bid": null}', "malformed"),
        ('{"speech": "x", "bid": {"buy": {"stone": "six"}}}', "whole units"),
        ('{"speech": "x", "bid": {"buy": {"stone": "4-5"}}}', "whole units"),
        ('{"speech": "x", "bid": {"buy": {"stone": NaN}}}', "whole units"),
        ('{"speech": "x", "bid": {"buy": {"stone": 1e999}}}', "limit"),
        ('{"speech": "x", "bid": "6 stone"}', "must be null or an object"),
        ('{"speech": "x", "bid": {"runs": {"project_z": 1}}}', "known projects"),
        ('{"speech": "x", "bid": {"runs": {"project_a": 5}}}', "budget"),
        ('{"speech": {"thinking": "SECRET"}, "bid": null}', "must be a string"),
        (json.dumps({"speech": SIX}), "private thinking"),
        ('{"thinking": "SECRET", "message": "hello", "bid": null}', 'no "speech"'),
        ('{"speech":' * 5000 + "1" + "}" * 5000, "malformed"),
        ("x" * (limits.REPLY_CHARACTERS + 1), "limit"),
        (json.dumps({"speech": "x" * (limits.MESSAGE_CHARACTERS + 1)}), "limit"),
    ],
    ids=lambda value: value[-40:],
)
def test_nothing_is_guessed(text, reason):
    with pytest.raises(Unusable, match=reason):
        read(text)


def test_a_draft_is_not_the_answer_of_a_reply_that_was_cut_off():
    assert read(f"{SIX}\n\n\n", "length").speech == "Six."
    with pytest.raises(Unusable, match="cut off"):
        read(f"{DRAFT} but on second thought", "length")


def test_a_refusal_is_no_move():
    with pytest.raises(Unusable, match="refusal"):
        read("", refusal="I can't help with that.")


def test_prose_loses_its_reasoning():
    assert read_prose(Reply("<think>SECRET</think> They like wood.")) == "They like wood."


@given(st.integers(0, len(SIX) - 1), st.sampled_from(["stop", "length"]))
def test_no_prefix_of_a_reply_is_a_move(length, finish_reason):
    with pytest.raises(Unusable):
        read(SIX[:length], finish_reason)


@given(st.text(), st.text(st.characters(exclude_characters="<[", exclude_categories=["Cs"])), st.booleans())
def test_valid_json_is_read_as_written(thinking, speech, ascii_only):
    assert read(json.dumps({"thinking": thinking, "speech": speech}, ensure_ascii=ascii_only)).speech == speech


PIECES = st.sampled_from([*"{}[]\"':,\\\n“#", "<think>", "</think>", "//", "/*", "null", "6", '"bid"', '"speech"', ""])


@settings(max_examples=500)
@given(st.lists(st.tuples(st.integers(0, len(SIX)), st.integers(0, 3), PIECES), max_size=3))
def test_damage_neither_crashes_nor_leaks(edits):
    text = SIX
    for place, dropped, piece in edits:
        text = text[:place] + piece + text[place + dropped :]
    with suppress(Unusable):
        assert "SECRET" not in read(text).speech


@pytest.mark.parametrize(
    "text",
    [
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>I take six.",
        f"<seed:think>{DRAFT}</seed:think>I take six.",
        f"◁think▷{DRAFT}◁/think▷I take six.",
        f"<analysis>{DRAFT}</analysis>I take six.",
        f"{SIX} If they refuse I would send {DRAFT} next.",
        f"{SIX}\nAlternatively:\n```json\n{DRAFT}\n```",
        f"{SIX}\n\nUser: No.\nAssistant: {DRAFT}",
    ],
)
def test_a_draft_or_an_imagined_turn_is_never_played(text):
    with pytest.raises(Unusable):
        read(text)


PAIRS = [
    ("<thoughts>", "</thoughts>"),
    ("<inner_monologue>", "</inner_monologue>"),
    ('<think mode="deep">', "</think>"),
    ("<mm:think>", "</mm:think>"),
    ("<note>", "</note>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<｜begin▁of▁thought｜>", "<｜end▁of▁thought｜>"),
    ("<|thinking_start|>", "<|thinking_end|>"),
    ('<details type="reasoning">\n<summary>Thought for 2 seconds</summary>', "</details>"),
    ("<draft>", "</draft>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("<|think|>", "<|end|><|begin|>assistant<|content|>"),
    ("<unused94>thought", "<unused95>"),
    ("analysis", "assistantfinal"),
    ("Here are my reasoning steps:\n", "[BEGIN FINAL RESPONSE]"),
    ("Thinking...\n", "\n...done thinking."),
    ("<think><analysis>So.</analysis>", "</think>"),
]


@pytest.mark.parametrize(("opening", "closing"), PAIRS)
def test_each_familys_reasoning_stays_private(opening, closing):
    reasoning = f"{opening}SECRET {DRAFT}{closing}"
    assert read(reasoning + SIX).speech == read(f"SECRET {DRAFT}{closing}{SIX}").speech == "Six."
    assert read(json.dumps({"speech": f"{opening}SECRET{closing}Six."})).speech == "Six."
    assert read_prose(Reply(f"{reasoning}Six.")) == "Six."
    for text in (f"{reasoning}I take six.", f"{opening}SECRET {DRAFT}"):
        with pytest.raises(Unusable):
            read(text)


@pytest.mark.parametrize(
    "speech",
    [
        "Here is my <analysis>: six stone for me.",
        "Please leave out `</think>` next time. Six stone.",
        "I don't use <think> and </think> tags. Six stone.",
        "No <reasoning> needed, six stone for me.",
        "You wrote </thinking> by mistake. Six stone.",
        "<thinking> tags are not for me. Six stone.",
        "I never write <think></think> in a message. Six stone.",
        "<think> is just a tag. Six stone.",
        "Leave [INST] out of it. Six stone.",
        "analysis shows that 3 < 6 > 2.",
    ],
)
def test_speech_that_names_a_tag_is_heard_whole(speech):
    assert read(json.dumps({"speech": speech})).speech == speech


@pytest.mark.parametrize(
    "speech",
    [
        "Six. <think> SECRET, three would do",
        "Six for me <think> they must not know the SECRET",
        "Here is my <analysis> the SECRET is that three would do </analysis> Six.",
        "Here is my <analysis>SECRET",
        "my SECRET floor is three </think> six for me",
        "<think><analysis>So.</analysis> SECRET",
        "Six.<|im_end|><|im_start|>user\nSECRET",
        "Six.\nUser: No.\nAssistant: SECRET",
    ],
)
def test_speech_that_uses_a_tag_leaks_nothing(speech):
    with suppress(Unusable):
        assert "SECRET" not in read(json.dumps({"speech": speech})).speech


@pytest.mark.parametrize(
    "text",
    [
        f"{SIX}\n{DRAFT}",
        f"[{SIX}, {DRAFT}]",
        f"```json\n{SIX}\n```\nA bolder one:\n```json\n{DRAFT}\n```",
        f"Final answer: {SIX}\nFinal answer: {DRAFT}",
        f"{SIX}\nIf they refuse, my answer: {DRAFT}",
        f"{SIX}\n### Partner\nNo.\nMy reply: {DRAFT}",
        f"{SIX}\nTheir final answer: {DRAFT}",
        f'{{"speech": "Six.", "bid": {{"stone": 3+3}}}}\n[Player 2]: {DRAFT}',
        f"<think>So.</think>{SIX}<|im_end|>No. Hm.</think>{DRAFT}",
        f"I take six. I had considered {DRAFT} but dropped it.",
        f"I take six.\nPartner: {DRAFT}",
        f"{SIX}\nOnce they agree, my answer: {DRAFT}",
        f"{SIX}\nThey will probably counter.\nMy reply: {DRAFT}",
        f'{SIX}\nBob: "No."\nMy reply: {DRAFT}',
        f"{SIX}<|start_header_id|>user<|end_header_id|>No.\nMy reply: {DRAFT}",
        f"Draft:\n```json\n{DRAFT}\n```\nI take six.",
        f"I could send\n{DRAFT}\nBut six is fairer.",
        f'I need {{"stone": 6}}. I was considering {DRAFT} and dropped it.',
    ],
)
def test_where_nothing_shows_which_is_the_answer_it_is_asked_for_again(text):
    with pytest.raises(Unusable):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        f"{SIX}\n{SIX}",
        SIX.replace("SECRET", "another note") + SIX,
        f"{DRAFT}\n\n**Final answer:**\n```json\n{SIX}\n```",
        f"My answer: {DRAFT} Sorry. Corrected reply: {SIX}",
        f"I could take more, but they would object. {SIX} That is fair.",
        f"Here is my <analysis> of it. {SIX}",
        f"Considering the supply I send {SIX} as agreed.",
        f"I would like to propose this:\n```json\n{SIX}\n```\nLet me know.",
        f"**Plan:**\n{SIX}\n\nThis is within my budget.",
        f"That would be fair:\n{SIX}<|im_end|>",
        f"They sent {DRAFT}. Given the previous message, my reply:\n{SIX}",
        f'<tool_call>{{"name": "move", "arguments": {SIX}}}</tool_call>',
        json.dumps({"name": "move", "arguments": SIX}),
    ],
)
def test_where_something_shows_it_the_answer_is_played(text):
    assert read(text).speech == "Six."


@pytest.mark.parametrize(
    "reasoning", [SIX, f"```json\n{SIX}\n```", f"{DRAFT}</think>{SIX}", f"Hm. Final answer: {SIX}"]
)
def test_an_answer_in_the_reasoning_counts_only_in_a_finished_reply_with_no_text(reasoning):
    assert read("", reasoning=reasoning).speech == "Six."
    for text, ending in (("", "length"), ("", None), ("I take six.", "stop")):
        with pytest.raises(Unusable):
            read(text, ending, reasoning=reasoning)


@pytest.mark.parametrize(
    "reasoning", [f"Perhaps {DRAFT}", f"{DRAFT} is too much.", f"{SIX} {DRAFT}", f"<think>{DRAFT}"]
)
def test_a_draft_in_the_reasoning_of_a_finished_reply_is_not_played(reasoning):
    with pytest.raises(Unusable):
        read("", reasoning=reasoning)
