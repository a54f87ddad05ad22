"""A mistake in a case file gives its file and line, its cause and the nearest valid name, and never another error."""

import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings

from helpers import cases_of, write
from inputs.support import QUICK, RANDOMS, command, entry, mutated, refusal
from inputs.test_case_files import EXAMPLE
from ropegen.errors import InputError

PLAIN = "op: apply_v2\ncases:\n  - name: t\n    dtype: fp16\n    D: 64\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("layuot: BSND", "unknown key 'layuot': did you mean 'layout'?"),
        ("nk: 2", "did you mean 'Nk'?"),
        ("layout: BSDN", "unknown layout 'BSDN': did you mean 'BSND'?"),
        ("mode: interleaved", "did you mean 'interleave'?"),
        ("mode: no", "{raw: VALUE}"),
        ("suite: smok", "did you mean 'smoke'?"),
        ("view: paded", "did you mean 'padded'?"),
        ("view: qeury.padded", "did you mean 'query'?"),
        ("data: normall", "did you mean 'normal'?"),
        ("chips: [a2, 310]", "unknown chip '310'; valid: 310p"),
        ("expect: rejct", "did you mean 'reject'?"),
        ("S: core + 1", "did you mean 'cores'?"),
        ("cos: {shap: [1]}", "did you mean 'shape'?"),
        ("cos: {dtype: flaot16}", "did you mean 'float16'?"),
        ("cos: {format: NZ}", "unknown format 'NZ'"),
        ("matrix: {layuot: [1, 4]}", "did you mean 'layout'?"),
        ("S: 010", "octal"),
        ("seed: 010", "octal"),
        ("S: 1.000", "thousands"),
        ("S: 1,024", "cannot read"),
        ("S: 1:30", "cannot read"),
        ("S: 1.5", "whole numbers"),
        ("S: 2 ** 9", "whole numbers"),
        ("S: 3#4", "before a comment"),
        ("S: yes", "unknown size or symbol 'yes'"),
        ("S: .nan", "cannot read"),
        ("S: 1e300", "beyond the limit"),
        ("S: １２", "digits 0 to 9"),
        ("seed: １２", "digits from 0 to 9"),
        ("data: {constant: １}", "expected a number"),
        ("S: min", "min(a, b)"),
        ("S: B(1, 2)", "min(a, b)"),
        ("S: __import__('os')", "cannot read"),
        ("S: 1 // 0", "divides by zero"),
        ("S: [1, 2]", "under `matrix`"),
        ("S:", "found nothing"),
        ("S: !!int 3", "tags"),
        ("S: *size", "no finished anchor"),
        ("S: &loop [*loop]", "no finished anchor"),
        ("D: 128", "'D' is repeated; it first stands on line 5"),
        ("S: 3: 4", "not valid YAML"),
        ("valid_only: maybe", "true or false"),
        ("chips: []", "empty"),
        ("matrix: {S: []}", "no values"),
        ("matrix: {S: [1, 1]}", "twice"),
        ("matrix: {D: [128]}", "given twice"),
        ("matrix: {S: {from: 9, to: 1}}", "upwards"),
        ("matrix: {S: {from: 1, to: .nan}}", "whole number"),
        ("exclude: {S: 1}", "unknown key 'S'"),
        ("sequence: []", "from 1"),
        ("sequence: [{repeat: 2}]", "unknown key 'repeat'"),
        ("data: {uniform: [.nan, 1]}", "low is not a number"),
        ("data: {uniform: [-inf, inf]}", "low is not a number"),
        ("data: {uniform: [1, -1]}", "low is above high"),
        ("data: {normal: [0, -1]}", "std is negative"),
        ("data: {uniform: 1}", "takes low, high"),
        ("expect: [accept, 161001]", "status codes of a refusal"),
        ("expect: []", "status codes of a refusal"),
        ("shift: 8", "multiple of 32"),
        ("cos: 64", "a tensor is null"),
        ("cos: {shape: [1, 1, 1, 64], D: 32}", "no effect beside a shape"),
        ("cos: {buffer: ../up}", "buffer's name"),
        ("cos: {buffer: golden_query}", "buffer's name"),
    ],
)
def test_a_mistake_names_its_line_and_cause(line, cause):
    message = refusal(f"{PLAIN}    {line}\n")
    assert message.startswith("cases.yaml:6: ") and cause in message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("- 1", 1, "expected a mapping"),
        ("op: rpe\ncase: []", 2, "did you mean 'cases'?"),
        ("op: rpe\ncases: []", 2, "empty"),
        ("op: rpe\ncases:\n\t- name: t", 3, "not tabs"),
        ("op:\u00a0rpe\ncases: []", 2, "no-break space"),
        ("op：rpe\ncases: []", 2, "full-width colon"),
        (f"format: 2\n{PLAIN}", 1, "upgrade"),
        (f"{PLAIN}---\n{PLAIN}", 7, "second YAML document"),
        (PLAIN.replace("apply_v2", "aclnnApplyRotaryPosEmbV3"), 1, "did you mean 'aclnnApplyRotaryPosEmb"),
        (PLAIN.replace("op: apply_v2\n", ""), 2, "name the operator"),
        (PLAIN.replace("name: t", "B: 1"), 3, "'name' is missing"),
        (PLAIN.replace("name: t", "name: '../..'"), 3, "a letter or a digit"),
        (PLAIN.replace("name: t", "name: control"), 3, "is taken"),
        (f"{PLAIN}  - {{name: t, dtype: fp32, D: 64}}", 6, "already used for aclnnApplyRotaryPosEmbV2 at cases.yaml:3"),
        (entry("D: 64"), 3, "dtype is missing"),
        (entry("dtype: fp16"), 3, "D, or a shape for each tensor, is missing"),
        (entry("dtype: fp16, D: 64, S: B, B: S"), 3, "defined through itself"),
        (entry("dtype: fp16, D: 64, S: 1 - cores"), 3, "negative size"),
        (entry("dtype: fp16, D: 64, where: D > 64"), 3, "no call on any chip"),
        (entry("dtype: fp16, D: 64, chips: kirin", "rpe"), 3, "no call on any chip"),
        (entry("dtype: fp16, D: 64, out: {data: wide}", "rpe"), 3, "only written"),
        (entry("dtype: fp16, D: 64, mode: quarter", "apply_v1"), 3, "always half"),
        (entry("dtype: fp16, D: 64, sin: null, expect: accept"), 3, "needs a call with a result"),
        (entry("dtype: fp16, D: 64, cos: {strides: [1]}"), 3, "4 dimensions but 1 strides"),
        (entry("dtype: fp16, D: 64, matrix: {S: 1}, exclude: {S: 1}"), 3, "excludes every combination"),
        (entry("dtype: fp16, D: 64, S: 2, query: {strides: [0, 32, 0, 1]}"), 3, "query is written but overlaps itself"),
        (entry("dtype: fp16, D: 64, key: {buffer: query, offset: 63}"), 3, "overlaps key"),
        (entry("dtype: fp16, D: 64, cos: {buffer: key}"), 3, "key is written in place but overlaps cos"),
        (entry("dtype: fp16, query: [1, 7, 2, 64], key: [1, 7, 2, 64], cos: [1, 8, 1, 64]"), 3, "rule table-tokens"),
        (entry("dtype: fp16, matrix: {D: [63, 65]}", "rpe"), 3, "every call of rpe/t is rejected on every chip"),
        (entry("dtype: fp16, D: 64, sequence: [{S: 2}, {sin: null}]"), 3, "call 2 of apply_v2/t is rejected"),
        (
            entry("dtype: fp16, matrix: {k: {meant: {D: 1, expect: reject}, typo: {D: 63}}}"),
            3,
            "rejected on every chip",
        ),
    ],
)
def test_a_mistake_in_the_whole(text, line, cause):
    message = refusal(text)
    assert message.startswith(f"cases.yaml:{line}: ") and cause in message


def test_views_that_only_touch_are_no_mistake():
    assert cases_of(entry("dtype: fp16, D: 64, key: {buffer: query, offset: 64}"), "a2")[0].valid


def test_one_name_in_two_files(tmp_path):
    first, second = write(tmp_path / "a.yaml", PLAIN), write(tmp_path / "b.yaml", PLAIN)
    done = command("list", first, second)
    assert (
        done.status == 2 and f"{second}:3: the name 't' is already used" in done.output and f"{first}:3" in done.output
    )
    assert command("list", first, tmp_path / "." / "a.yaml").status == 0


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "gbk.yaml").write_bytes(PLAIN.replace("name: t", "name: 旋转").encode("gbk"))
    (tmp_path / "empty").mkdir()
    for name, cause in {"gbk.yaml": "gbk.yaml:3: ", "absent.yaml": "No such file", "empty": "no .yaml"}.items():
        done = command("list", tmp_path / name)
        assert done.status == 2 and cause in done.output


RICH = yaml.safe_load("""
format: 1
defaults: {dtype: fp16, B: 2, S: 3, N: 2, D: 64, suite: smoke, valid_only: false}
cases:
  - name: a
    op: [apply_v2, apply_v1]
    Nk: max_heads - N
    L: D // 2
    view: [fused, cos+sin.packed]
    pairwise: {layout: [BSND, TND], junk: [nan, finite], k: {p: {T: fit}, q: {table: S}}}
    exclude: [{layout: TND, k: q}]
    where: S > 1
  - name: b
    op: rpe
    mode: {raw: 1}
    x: {shape: [2, 3, 64], strides: [400, 100, 1], offset: 16, buffer: one, format: ND, data: {normal: [0, 2]}}
    cos: {shape: [2, 1, 64], dtype: fp16}
    out: {buffer: one, offset: 1000}
    chips: [a2, 950]
    matrix: {draw: {from: 1, to: 2, step: 1}, view: [sin.heads, transposed]}
    sequence: [{shift: 32, seed: 4}, {sin: null, expect: [161001]}, {expect: accept}]
    repeat: 2
""")


def test_the_file_to_mutate_is_valid():
    assert {case.op.short for case in cases_of(json.dumps(RICH), "950")} == {"apply_v2", "apply_v1", "rpe"}


@settings(QUICK, max_examples=400)
@given(RANDOMS)
def test_wild_values_give_cases_or_a_placed_message(random):
    text = json.dumps(mutated(random, RICH), ensure_ascii=False)
    try:
        assert all(case.steps and case.bytes >= 0 for case in cases_of(text, "a2"))
    except InputError as error:
        assert str(error).startswith("cases.yaml:1: ")


@settings(QUICK, max_examples=200)
@given(RANDOMS)
def test_damaged_text_gives_cases_or_a_message(random):
    text = list(EXAMPLE)
    for _ in range(random.randint(1, 3)):
        text[random.randrange(len(text))] = random.choice([*"\n\t :-[]{},&*!|>'\"%@#?0\0：\ufeff", "", "<<: "])
    with suppress(InputError):
        assert all(case.steps for case in cases_of("".join(text), "a2"))
