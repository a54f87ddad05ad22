"""`ropecheck import` on the files of TTK and ATK."""

import csv
import io
import json
import math

import pytest
from hypothesis import given

from helpers import results, ropecheck
from inputs.support import QUICK, RANDOMS, command, load, mutated
from ropegen.model.case import Data

RPE, APPLY = "aclnnRotaryPositionEmbedding", "aclnnApplyRotaryPosEmbV2"
X, TABLE = (2, 3, 4, 64), (1, 3, 1, 64)
ROW = {
    "testcase_name": "plain",
    "api_name": RPE,
    "tensor_view_shapes": (X, TABLE, TABLE, X),
    "tensor_dtypes": ("float16",),
    "attributes": {"mode": 1},
    "input_data_ranges": ((-1, 1), (0, 2.5), (0.5, 0.5)),
}
FUSED = ROW | {
    "testcase_name": "旋转 views",
    "api_name": APPLY,
    "tensor_view_shapes": ((3, 4, 64), (3, 2, 64), (3, 1, 64), (3, 1, 64)),
    "tensor_dtypes": "bf16",
    "attributes": {"rotaryModeOptional": "quarter", "layout": 4},
    "tensor_stroage_shapes": ((3, 4, 128), None, None, None),
    "tensor_view_strides": ((512, 128, 1), (128, 64, 1), None, None),
    "tensor_view_offsets": (64, 0, 0, 0),
    "tensor_formats": ("ND",),
    "input_data_ranges": "((-inf, inf), (nan, nan), (None, 0))",
    "soc_series": ("Ascend950", "Ascend910B", "Ascend910A"),
}


def table(*rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(key for row in rows for key in row), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def convert(folder, content, name="in.csv", *options):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return command("import", folder / name, "--out", folder / "out.yaml", "--force", *options)


def steps(folder, chip="950"):
    return {case_id: case.steps[0] for case_id, case in load(folder / "out.yaml", chip).items()}


def test_rows_keep_their_shapes_views_attributes_and_ranges(tmp_path):
    done = convert(tmp_path, table(ROW | {"remark": "x"}, FUSED))
    assert done.status == 0 and "Wrote 2 cases" in done.output and "Columns not used: remark." in done.output
    plain, fused = steps(tmp_path).values()
    assert [(t.shape, t.dtype.name) for t in plain.call.tensors.values()] == [
        (s, "float16") for s in (X, TABLE, TABLE, X)
    ]
    assert plain.call.attrs == {"mode": 1} and plain.expect.kind == fused.expect.kind == "accept"
    assert plain.data == {"x": Data(), "cos": Data("uniform", (0, 2.5)), "sin": Data("constant", (0.5,))}
    query, key = fused.call.tensor("query"), fused.call.tensor("key")
    assert (query.strides, query.offset, key.shape, key.dtype.name) == ((512, 128, 1), 64, (3, 2, 64), "bfloat16")
    assert fused.call.attrs == {"layout": 4, "rotaryMode": "quarter"}
    largest = (2 - 2**-7) * 2.0**127
    assert [fused.data[name].args for name in ("query", "cos", "sin")] == [(-largest, largest), (-2, 0), (-2, 2)]
    assert math.isnan(fused.data["key"].args[0])
    assert [len(steps(tmp_path, chip)) for chip in ("a2", "a3")] == [2, 1]
    text = (tmp_path / "out.yaml").read_text("utf-8")
    assert text.startswith("# Made by `ropecheck import` from in.csv") and "    x: [2, 3, 4, 64]\n" in text


def test_imported_cases_run(tmp_path):
    convert(tmp_path, table(ROW, FUSED))
    done = ropecheck("run", "out.yaml", "--target", "reference", "--chip", "950", "--out", "run", cwd=tmp_path)
    assert done.returncode == 0 and "Warning" not in done.output
    assert {line["id"] for line in results(tmp_path / "run") if line["status"] == 0} >= {
        "rpe/plain",
        "apply_v2/旋转-views",
    }


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"api_name": "aclnnAdd"}, "not an operator that ropecheck covers"),
        ({"is_enabled": "FALSE"}, "disabled"),
        ({"is_enabled": "maybe"}, "True or False"),
        ({"soc_series": "('Ascend910A',)"}, "no chip"),
        ({"tensor_view_shapes": (X, TABLE, TABLE)}, "has 3 items"),
        ({"tensor_view_shapes": (X, TABLE, TABLE, (2, -1))}, "whole number"),
        ({"tensor_view_shapes": (X, TABLE, TABLE, ("cores",))}, "must be a number"),
        ({"tensor_view_shapes": ((1 << 40, 64),) * 4}, "64 GiB"),
        ({"tensor_view_shapes": "open('evaluated', 'w')"}, "not a Python literal"),
        ({"tensor_view_shapes": "(" * 5000}, "limit of 4,000"),
        ({"tensor_view_strides": (None, None, None, (0, 0, 0, 1))}, "overlaps itself"),
        ({"tensor_storage_shapes": ((2, 3, 4, 128),)}, "no tensor_view_strides"),
        ({"tensor_dtypes": ("float16", "float16")}, "has 2 items"),
        ({"tensor_dtypes": "complex64"}, "unknown dtype"),
        ({"attributes": {"mdoe": 1}}, "did you mean 'mode'?"),
        ({"attributes": {"mode": 0.5}}, "whole number"),
    ],
)
def test_a_row_that_is_left_out_has_its_reason(tmp_path, monkeypatch, change, reason):
    monkeypatch.chdir(tmp_path)
    done = convert(tmp_path, table(ROW, ROW | change | {"testcase_name": "odd"}))
    (line,) = [line for line in done.output.splitlines() if line.startswith("  line 3 (odd): ")]
    assert reason in line and list(steps(tmp_path)) == ["rpe/plain"] and not (tmp_path / "evaluated").exists()
    assert "# Left out: line 3 (odd)" in (tmp_path / "out.yaml").read_text()


def test_rows_that_no_chip_accepts_are_listed_and_still_load(tmp_path):
    rows = [
        ROW | {"tensor_view_shapes": (X, TABLE, None, X)},
        ROW | {"tensor_dtypes": ("fp16", "fp16", "fp16", "fp32")},
        ROW | {"tensor_view_shapes": (X, (64,), (64,), X)},
        FUSED | {"testcase_name": "mode", "attributes": {"layout": 4, "rotaryMode": "HALF"}},
        ROW | {"api_name": f"{RPE}V2", "tensor_view_shapes": (X, TABLE, TABLE, None, X)},
    ]
    done = convert(tmp_path, table(*rows))
    found = {case_id: (step.expect.kind, *step.expect.rules) for case_id, step in steps(tmp_path).items()}
    assert found == {
        "rpe/plain": ("reject", "null"),
        "rpe/plain-2": ("reject", "same-dtype"),
        "rpe/plain-3": ("either", "pattern"),
        "apply_v2/mode": ("reject", "mode"),
        "rpe/plain-4": ("accept",),
    }
    assert (
        "no chip must accept (4)" in done.output
        and "  apply_v2/mode  950 a2: reject (mode)  # the mode is 'HALF'" in done.output
    )


CLEAN = table(ROW, FUSED, lineterminator="\n")


@pytest.mark.parametrize(
    "saved",
    [
        table(ROW, FUSED).encode("utf-8-sig"),
        "sep=;\n" + table(ROW, FUSED, delimiter=";"),
        table(ROW, FUSED, delimiter="\t", lineterminator="\r"),
        table(ROW, FUSED, quoting=csv.QUOTE_ALL),
        "My cases,,\n,,\n" + CLEAN.replace("\n", ",,\n,,,\n"),
        CLEAN.replace("api_name", " API Name ").replace('","', '" , "'),
    ],
    ids=["bom", "semicolons", "tabs", "quoted", "title", "spaces"],
)
def test_a_spreadsheets_csv_gives_the_same_file(tmp_path, saved):
    texts = [convert(tmp_path, content).status or (tmp_path / "out.yaml").read_bytes() for content in (CLEAN, saved)]
    assert texts[0] == texts[1] != 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("in.csv", CLEAN.encode("gbk"), "in.csv:3: not UTF-8"),
        ("in.csv", CLEAN[:-9], "in.csv:3: not valid CSV"),
        ("in.csv", CLEAN.replace("tensor_dtypes", "types"), "in.csv:1: the column tensor_dtypes is missing"),
        ("in.csv", CLEAN.replace("tensor_formats", "attributes"), "attributes is repeated"),
        ("in.csv", CLEAN.replace('"', ""), "more cells than the header"),
        ("in.csv", "name,shapes\n", "no line is the header"),
        ("in.xlsx", "PK", "give a .csv"),
        ("in.json", '[\n{"id": 1,}]', "in.json:2: not valid JSON"),
        ("in.json", '[{"id": 1, "id": 2}]', "'id' is repeated"),
        ("in.json", "[]", "nothing that can be converted"),
    ],
)
def test_a_file_that_cannot_be_converted_writes_nothing(tmp_path, name, content, cause):
    done = convert(tmp_path, content, name)
    assert done.status == 2 and cause in done.output and not (tmp_path / "out.yaml").exists()


def test_a_file_is_replaced_only_on_request(tmp_path):
    convert(tmp_path, CLEAN)
    (tmp_path / "out.yaml").write_text("mine")
    done = command("import", tmp_path / "in.csv", "--out", tmp_path / "out.yaml")
    assert done.status == 2 and "--force" in done.output and (tmp_path / "out.yaml").read_text() == "mine"


def test_users_text_stays_text(tmp_path):
    names = ["null", "a\ncases: []", "*b: #c", "1e3"]
    rows = [ROW | {"testcase_name": name} for name in names] + [ROW | {"testcase_name": "x\nop: y", "api_name": ""}]
    assert convert(tmp_path, table(*rows)).status == 0
    assert list(steps(tmp_path)) == ["rpe/null", "rpe/a-cases:", "rpe/b:-c", "rpe/1e3"]


def tensor(name, shape, values):
    return {"name": name, "type": "tensor", "dtype": "fp32", "shape": shape, "range_values": values}


def attr(name, value):
    return {"name": name, "type": "attr", "dtype": "int", "shape": None, "range_values": value}


ATK = [
    {
        "id": 0,
        "name": "torch_npu.rope",
        "aclnn_name": "ApplyRotaryPosEmb",
        "inputs": [
            tensor("queryRef", [5, 4, 64], [-5, 5]),
            tensor("keyRef", [5, 2, 64], ["-inf"]),
            tensor("cos", [5, 1, 64], 0.25),
            tensor("sin", [5, 1, 64], "default"),
            attr("layout", 4),
        ],
    },
    {
        "id": 7,
        "name": "torch_npu.rope",
        "aclnn_name": "RotaryPositionEmbeddingV2",
        "inputs": [
            tensor("input", list(X), {"name": "nd", "mean": [2, 4], "std": [1, 9]}),
            tensor("r1", list(TABLE), [-1, 1]),
            tensor("r2", list(TABLE), [3]),
            attr("mode", [3]),
            tensor("rotate", [1], "default"),
        ],
    },
]


def test_atk_cases(tmp_path):
    other = {"id": 8, "aclnn_name": "Add", "inputs": []}
    done = convert(tmp_path, json.dumps([*ATK, other, 5]).encode("utf-8-sig"), "in.json")
    assert "id 8: 'aclnnAdd' is not" in done.output and "item 4: a case is an object" in done.output
    found = steps(tmp_path)
    apply, rpe = found["apply_v1/torch_npu.rope-0"], found["rpe/torch_npu.rope-7"]
    assert [t.shape for t in apply.call.tensors.values()] == [(5, 4, 64), (5, 2, 64), (5, 1, 64), (5, 1, 64)]
    constants = [Data("constant", (value,)) for value in (-math.inf, 0.25)]
    assert list(apply.data.values()) == [Data("uniform", (-5, 5)), *constants, Data()]
    assert (apply.call.attrs["layout"], rpe.call.attrs["mode"], rpe.call.tensor("out").shape) == (4, 3, X)
    assert list(rpe.data.values()) == [Data("normal", (3, 5)), Data(), Data("constant", (3,))]
    assert apply.expect.kind == rpe.expect.kind == "accept"


KERNEL_ROW = {
    "testcase_name": "kernel",
    "op_name": "rotary_position_embedding",
    "input_shapes": (X, TABLE, TABLE, None),
    "input_dtypes": ("float32", "float32", "float32", None),
    "output_shapes": "((2, 3, 4, 64))",
    "output_dtypes": ("float32",),
    "attributes": {"mode": 2},
}


def test_rows_for_kernels(tmp_path):
    fused = {
        "testcase_name": "fused",
        "op_name": "ApplyRotaryPosEmb",
        "input_shapes": FUSED["tensor_view_shapes"],
        "input_dtypes": "bf16",
        "output_shapes": FUSED["tensor_view_shapes"][:2],
        "output_dtypes": "bf16",
        "attributes": {"layout": 4, "rotary_mode": "interleave"},
    }
    done = convert(tmp_path, table(KERNEL_ROW, fused, fused | {"output_dtypes": "fp16"}))
    found = steps(tmp_path)
    assert list(found) == ["rpe/kernel", "apply_v2/fused"] and "query is written in place" in done.output
    assert [tensor.shape for tensor in found["rpe/kernel"].call.tensors.values()] == [X, TABLE, TABLE, X]
    assert [step.call.attrs for step in found.values()] == [{"mode": 2}, {"layout": 4, "rotaryMode": "interleave"}]


def family_row(api, shapes, attributes, dtypes="float16"):
    return {
        "testcase_name": "t",
        "api_name": api,
        "tensor_view_shapes": shapes,
        "tensor_dtypes": dtypes,
        "attributes": attributes,
    }


HEADS, CACHE = (5, 256), (9, 128)
CACHE_DTYPES = ("int64", "bf16", "bf16", "bf16")
FAMILY_ROWS = [
    (family_row("torch_npu.npu_rotary_mul", (X, TABLE, TABLE), {"rotary_mode": "interleave"}), "rpe", {"mode": 1}),
    (family_row("torch_npu.npu_rotary_mul", (X, TABLE, TABLE), {}, ("fp16", "fp32", "fp32")), "rpe", {"mode": 0}),
    (family_row("torch_npu.npu_rotary_mul", (X, TABLE, TABLE, (64, 64)), {}), "rpe_v2", {"mode": 0}),
    (family_row("torch_npu.npu_rotary_mul_backward", (X, X, TABLE, TABLE), {}), "rpe_grad", {"mode": 0}),
    (
        family_row("torch_npu.npu_apply_rotary_pos_emb", (X, X, (2, 3, 1, 64), (2, 3, 1, 64)), {}),
        "apply_v2",
        {"layout": 1, "rotaryMode": "half"},
    ),
    (
        family_row(
            "torch_npu.npu_mrope",
            ((3, 5), HEADS, HEADS, CACHE),
            {"head_size": 128, "mrope_section": [24, 20, 20], "rotary_mode": "interleave", "cache_mode": "interleave"},
            CACHE_DTYPES,
        ),
        "cache_v2",
        {"mropeSection": (24, 20, 20), "headSize": 128, "isNeoxStyle": False, "cacheMode": 1},
    ),
    (
        family_row(
            "aclnnRopeWithSinCosCache",
            ((5,), HEADS, HEADS, CACHE, HEADS, HEADS),
            {"headSize": 128, "isNeoxStyle": True, "mropeSection": None},
            (*CACHE_DTYPES, "bf16", "bf16"),
        ),
        "cache_v1",
        {"mropeSection": None, "headSize": 128, "isNeoxStyle": True, "cacheMode": 0},
    ),
    (family_row(f"{RPE}V2", (X, TABLE, TABLE, (64, 64), X), {"mode": 0}), "rpe_v2", {"mode": 0}),
    (family_row(f"{RPE}Grad", (X, TABLE, TABLE, None, X, TABLE, TABLE), {"mode": 0}), "rpe_grad", {"mode": 0}),
    (
        family_row(
            "vendor.inplace_partial_rotary_mul_backward",
            (X, (1, 1, 1, 32), (1, 1, 1, 32)),
            {"rotary_mode": "interleave", "partial_slice": [7, 39]},
            ("fp16", "fp32", "fp32"),
        ),
        "partial_grad",
        {"mode": 1, "partialSlice": (7, 39)},
    ),
]


@pytest.mark.parametrize(("row", "op", "attributes"), FAMILY_ROWS, ids=[op for _, op, _ in FAMILY_ROWS])
def test_rows_of_the_family_and_of_torch(tmp_path, row, op, attributes):
    done = convert(tmp_path, table(row))
    assert done.status == 0, done.output
    step = steps(tmp_path, "950" if op == "partial_grad" else "a2")[f"{op}/t"]
    assert (step.call.attrs, step.expect.kind) == (attributes, "accept")


def test_an_array_in_atk_is_a_list_of_inputs(tmp_path):
    inputs = [
        tensor("positions", [3, 5], [-1, 9]) | {"dtype": "int64"},
        *(
            tensor(name, list(shape), [-5, 5])
            for name, shape in (("queryIn", HEADS), ("keyIn", HEADS), ("cosSinCache", CACHE))
        ),
        [attr("mropeSection", [entry]) | {"type": "attrs"} for entry in (16, 24, 24)],
        attr("headSize", [128]),
        attr("isNeoxStyle", False),
        attr("cacheMode", 0),
    ]
    convert(tmp_path, json.dumps([{"id": 0, "aclnn_name": "RopeWithSinCosCacheV2", "inputs": inputs}]), "in.json")
    (step,) = steps(tmp_path, "a2").values()
    assert list(step.call.attrs.values()) == [(16, 24, 24), 128, False, 0] and step.expect.kind == "accept"
    assert (step.data["positions"], step.data["cache"]) == (Data(), Data("uniform", (-5, 5)))


BENCH = {
    "operator": "ApplyRotaryPosEmb",
    "case_id": 7,
    "input_shape": [[2, 3, 5, 64], [2, 1, 5, 64], [5, 32], [5, 32]],
    "dtype": ["float16", "float16", "float16", "float16"],
    "attrs": {"layout": 1, "rotaryMode": "interleaved"},
    "value_range": [[-3, 3], ["nan", "nan"], [-1, 1], [-1, 1]],
}
BATCHED_BENCH = BENCH | {"case_id": 8, "input_shape": [X, X, [2, 3, 32], [2, 3, 32]], "attrs": {"layout": 0}}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.csv", table(BENCH, BATCHED_BENCH, BENCH | {"attrs": {"layout": 3}})),
        ("in.yaml", json.dumps({"cases": [BENCH, BATCHED_BENCH, BENCH | {"attrs": {"layout": 3}}]})),
    ],
    ids=["csv", "yaml"],
)
def test_cann_bench_has_layouts_and_tables_of_its_own(tmp_path, name, content):
    assert "unknown layout of cann-bench '3'" in convert(tmp_path, content, name).output
    first, second = steps(tmp_path).values()
    assert (first.call.layout, first.call.attrs["rotaryMode"], first.expect.kind) == ("BNSD", "interleave", "accept")
    assert (second.call.layout, second.call.attrs["rotaryMode"], second.expect.kind) == ("BSND", "half", "accept")
    assert [step.call.tensor("sin").shape for step in (first, second)] == [(1, 1, 5, 64), (2, 3, 1, 64)]
    assert (first.data["query"], first.data["cos"]) == (Data("uniform", (-3, 3)), Data("rotation"))


def test_the_file_to_import_is_never_replaced(tmp_path):
    content = json.dumps({"cases": [BENCH]})
    assert convert(tmp_path, content, "out.yaml").status == 2 and (tmp_path / "out.yaml").read_text() == content


def accounted(folder, done, rows):
    """Every row is in the case file, which loads, or in the list of those left out."""
    assert done.status in (0, 2)
    written = len(load(folder / "out.yaml", "all")) if done.status == 0 else 0
    left_out = int(done.output.partition("Left out (")[2].partition(")")[0] or 0)
    assert written + left_out == rows, done.output


@QUICK
@given(RANDOMS)
def test_wild_atk_cases_are_accounted_for(tmp_path, random):
    cases = mutated(random, ATK)
    accounted(tmp_path, convert(tmp_path, json.dumps(cases), "in.json"), len(cases))


@QUICK
@given(RANDOMS)
def test_wild_ttk_rows_are_accounted_for(tmp_path, random):
    rows = [row | {"testcase_name": "wild"} for row in (mutated(random, ROW), mutated(random, FUSED))]
    rows = [
        {key: str(cell or "").replace("\0", "") for key, cell in row.items()} for row in rows
    ]  # 3.10 cannot write NUL
    text = table(ROW, *rows)
    accounted(tmp_path, convert(tmp_path, text), 3)


@QUICK
@given(RANDOMS)
def test_wild_rows_of_the_other_forms_are_accounted_for(tmp_path, random):
    accounted(tmp_path, convert(tmp_path, json.dumps({"cases": [BENCH, mutated(random, BENCH)]}), "in.yaml"), 2)
    for sound in (KERNEL_ROW, random.choice(FAMILY_ROWS)[0]):
        row = {key: str(cell or "").replace("\0", "") for key, cell in mutated(random, sound).items()}
        row = {key: cell for key, cell in row.items() if key in sound}
        accounted(tmp_path, convert(tmp_path, table(sound, row | {"testcase_name": "wild"})), 2)
