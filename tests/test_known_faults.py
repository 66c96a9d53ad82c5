"""The page on dependability names only tests and files that exist."""

import re

from commands import ROOT

PAGE = (ROOT / "docs/dependability.md").read_text(encoding="utf-8")


def test_each_known_fault_cites_a_report_and_a_test():
    rows = re.findall(r"^\| (\d+) \| .*\(https://.* \| `test_.*", PAGE, re.M)
    assert rows == [str(number) for number in range(1, 19)]


def test_every_named_test_check_and_file_exists():
    code = "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/*.py"))
    named = set(re.findall(r"`([a-z]\w+)`", PAGE))
    assert named - set(re.findall(r"^def (\w+)", code, re.M)) == set()
    assert [path for path in re.findall(r"`(tests/.+?)`", PAGE) if not (ROOT / path).exists()] == []
