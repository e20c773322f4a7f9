import json

import pytest

from negotiation import limits
from negotiation.errors import BadInput
from negotiation.probes.math_tasks import MathTask, read_tasks

SHARDS = [{"shard_id": 10, "shard": "Zoë sells 1,250."}, {"shard_id": 2, "shard": "How many?"}]
TASK = {"task_id": "a/1", "task": "math", "question": "Zoë?", "answer": "1 #### 2\n#### 1,250", "shards": SHARDS}
READ = [MathTask("a/1", "Zoë?", ["How many?", "Zoë sells 1,250."], "1250")]
TEXT = json.dumps([TASK | {"verifications": {"full-avg": 1.0}}], ensure_ascii=False, indent=1)


def read(folder, content):
    path = folder / "tasks.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return read_tasks(path)


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        TEXT.replace("\n", "\r\n").encode(),
        f"// mine\n{TEXT[:-2]},]".encode(),
        f'{json.dumps(TASK)}\n{{"task": "code"}}\n'.encode(),
        [TASK | {"answer": 1250, "task": " Ｍath."}],
    ],
    ids=["utf-8", "mark", "utf-16", "windows", "crlf", "typed", "lines", "bare number"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == READ


def test_other_kinds_are_counted_and_skipped_in_a_large_file(tmp_path, caplog):
    others = [{"task": "summary", "documents": "x" * 10_000_000}] * 3 + [{"task": "code", "shards": None}]
    assert read(tmp_path, [*others, TASK]) == READ
    assert "skipped 4 of 5 tasks" in caplog.text
    assert "3 'summary', 1 'code'" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (TEXT[:-30].encode(), "not valid YAML or JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b'[{"task": "math", "task": "code"}]', "duplicate key 'task'"),
        ([], "holds no task"),
        ([{"task": "code"}], "only 1 'code'"),
        ([7], r"\[0\]: must be an object"),
        ([TASK, TASK], r"\[1\]: an earlier task has the task_id 'a/1'"),
        ([{"task": "math", "task_id": "a"}], "has no 'question' and no 'answer'"),
        ([TASK | {"answer": "about 7"}], r"\[0\].answer: must end in ####"),
        ([TASK | {"answer": "#### 1,5"}], "not '1,5'"),
        ([TASK | {"question": None}], r"\[0\].question: must be text"),
        ([TASK | {"question": "x" * 20_001}], "over the limit"),
        ([TASK | {"shards": []}], "must be a list of 1 to 100 shards"),
        ([TASK | {"shards": SHARDS[:1] * 2}], r"shards\[1\].shard_id"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_place_and_cause(tmp_path, content, cause):
    with pytest.raises(BadInput, match=rf"tasks\.json.*{cause}"):
        read(tmp_path, content)


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TASKS_FILE_BYTES", 100)
    with pytest.raises(BadInput, match="the limit is 100 bytes"):
        read(tmp_path, [TASK])
