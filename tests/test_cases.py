"""The table of small inputs with known answers, through the real command."""

import json
import tomllib
from pathlib import Path

import pytest
from support import assert_refused, command

GROUPS = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))
CASES = [
    pytest.param(case, id=f"{group}: {case['kind']}") for group in GROUPS for case in GROUPS[group]
]


@pytest.mark.parametrize("case", CASES)
def test_case(case, write, tmp_path, request):
    for name, content in case.get("files", {}).items():
        write(content, name)
    if "data/" in case["command"]:
        (tmp_path / "data").symlink_to(request.getfixturevalue("data"))
    done = command(*case["command"].split(), "--json", cwd=tmp_path)
    if "exit" in case:
        assert done.returncode == case["exit"], done.stdout + done.stderr
    elif done.returncode == 2:
        assert "error" in case["right"], done.stderr
        assert_refused(done)
    else:
        result = json.loads(done.stdout)
        answer = "no-path" if done.returncode == 1 else pytest.approx(result["cost"], abs=1e-4)
        assert answer in case["right"]
        assert result.items() >= case.get("has", {}).items()
        if "order" in case:
            assert [step["node"] for step in result["trace"]] == case["order"]
