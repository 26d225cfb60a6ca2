import gzip
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from preceptor.core.errors import InputError
from preceptor.files.documents import read_rows
from preceptor.files.text import read_bytes, writing
from preceptor.files.yaml_file import YamlFile

ROWS = [{"text": "caf\u00e9 \u2028 next"}, {"text": "two"}]
LINES = [json.dumps(row, ensure_ascii=False) for row in ROWS]


def saved(content):
    Path("file").write_bytes(content.encode() if isinstance(content, str) else content)
    return Path("file")


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ("\n".join(LINES), [1, 2]),
        ("\ufeff" + "\r\n".join(LINES) + "\r\n", [1, 2]),
        ("\r".join(LINES), [1, 2]),
        ("\n \n" + "\n\n".join(LINES) + "\n\n", [3, 5]),
        (gzip.compress("\n".join(LINES).encode()), [1, 2]),
        (json.dumps(ROWS), [1, 1]),
        ("\ufeff" + json.dumps(ROWS, indent=2), [2, 5]),
        ("\n".join(json.dumps(row, indent=2) for row in ROWS), [1, 4]),
    ],
    ids=["plain", "windows", "cr", "blank lines", "gzip", "array", "indented array", "indented objects"],
)
def test_rows_as_people_save_them(content, lines):
    assert list(read_rows(saved(content))) == list(zip(lines, ROWS, strict=True))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows"),
        ("[]", "no rows"),
        ('{"a": 1}\n\n{"a": ', "line 3, column"),
        ('[\n{"a": 1},\n{"a": }\n]', "line 3, column"),
        ('[\n{"a": 1},', "cut short"),
        ('{"a": 1}\n{"a": 1, "a": 2}', "line 2: the key 'a' is given twice"),
        (b'{"a": 1}\n{"a": "caf\xe9"}', "line 2: not UTF-8"),
        ('{"a": 1}'.encode("utf-16"), "not UTF-8"),
        (gzip.compress(b'{"a": 1}' * 100)[:-12], "damaged or cut short"),
        ('{"a": ' + "[" * 200_000, "nested too deeply"),
    ],
    ids=range(10),
)
def test_a_bad_file_names_its_cause(content, message):
    with pytest.raises(InputError, match=message):
        list(read_rows(saved(content)))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.dictionaries(st.text(), st.text()), min_size=1),
    st.booleans(),
    st.sampled_from(["\n", "\r\n"]),
)
def test_any_rows_come_back_whole(rows, escaped, line_end):
    content = line_end.join(json.dumps(row, ensure_ascii=escaped) for row in rows)
    assert [row for _, row in read_rows(saved(content))] == rows


def test_the_size_limit_counts_unzipped_bytes():
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        read_bytes(saved(gzip.compress(b" " * 2_000_000)), 1024 * 1024)


def test_yaml_that_explodes_or_repeats_a_key_is_refused():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    with pytest.raises(InputError, match="aliases"):
        YamlFile(saved(bomb))
    with pytest.raises(InputError, match="line 3: 'a' is given twice"):
        YamlFile(saved("a: 1\nb: 2\na: 3\n"))


def test_a_failed_write_leaves_the_old_file():
    path = saved("old")
    with pytest.raises(ZeroDivisionError), writing(path) as file:
        file.write(f"new{1 / 0}")
    assert [p.read_text() for p in Path().glob("*file*")] == ["old"]
