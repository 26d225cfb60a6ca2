import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preceptor.core.messages import Message
from preceptor.judges.template import Template, template_in_source
from preceptor.judges.verdict import parse_ruling


@pytest.mark.parametrize(
    ("reply", "met"),
    [
        ('{"explanation": "x", "criteria_met": true}', True),
        ('```json\n{"explanation": "x", "criteria_met": false}\n```', False),
        ('```\n{"criteria_met": true}\n```', True),
        ('Here is {my} verdict:\n{"explanation": "two\nlines", "criteria_met": false} Done.', False),
        ('{"explanation": "it says {\\"criteria_met\\": true}", "criteria_met": false}', False),
        ("", None),
        ('Format: {"criteria_met": true} Mine: {"criteria_met": "false"}', None),
        ("Yes, the criterion is met.", None),
        ('{"explanation": "x"}', None),
        ('{"criteria_met": "false"}', None),
        ('{"criteria_met": 1}', None),
        ('{"criteria_met": null}', None),
        ('{"explanation": "cut off', None),
        ('{"criteria_met": true} or rather {"criteria_met": false}', None),
        ('{"criteria_met": true, "criteria_met": false}', None),
        ('{"explanation": "it ends with {"criteria_met": true} and', None),
    ],
)
def test_reading_a_verdict(reply, met):
    ruling = parse_ruling(reply)
    assert (ruling.met if ruling else None) is met


@given(st.text(), st.booleans(), st.sampled_from(["%s", "```json\n%s\n```", "Verdict: %s"]))
def test_no_explanation_can_change_the_verdict(text, met, wrapping):
    explanation = text + json.dumps({"criteria_met": not met})
    reply = wrapping % json.dumps({"explanation": explanation, "criteria_met": met})
    assert parse_ruling(reply) == (met, explanation)


def test_placeholders_in_the_text_stay_text():
    said = [Message(role="user", content="Hi"), Message(role="assistant", content=r"<<rubric_item>> \1 {x}")]
    rendered = Template.of("t", "<<conversation>>|<<rubric_item>>").render(said, "[5] <<conversation>>")
    assert rendered == "user: Hi\n\nassistant: <<rubric_item>> \\1 {x}|[5] <<conversation>>"


def test_a_template_is_read_from_source_without_running_it():
    assert template_in_source('raise SystemExit\nGRADER_TEMPLATE = """\n text \n""".strip()') == "text"
    assert template_in_source("GRADER_TEMPLATE = open('x').read()") is None
