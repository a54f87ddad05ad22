"""A run must never qualify the stock kernel in place of the new build."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import standin
from hardware.rig import NULL, by_hand, case, gen, live, outcomes, verify
from helpers import CATALOG, write
from ropecheck.cann.headers import declared_signatures, signature_of
from ropecheck.cann.origin import Evidence, record_origin
from ropecheck.cann.packages import Package, vendor_package
from ropecheck.process.target import Target
from ropecheck.protocol.backend import STAND_IN, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted
from ropegen.casefiles.control_calls import controls
from ropegen.model.dtype import BFLOAT16, FLOAT16

INDEX = "op_impl/ai_core/tbe/kernel/config/ascend910b/binary_info_config.json"
MIXED = [case(dtype, op=op, dtype=dtype) for dtype in ("float16", "bfloat16") for op in ("apply_v2", "rpe")]


@pytest.fixture(params=["aclnn", "driver", "by hand"])
def run(request, tmp_path):
    def run(vendor, cases):
        if request.param != "by hand":
            return live(f"{request.param}:{vendor}", cases)
        gen(tmp_path / "bundles", cases)
        assert by_hand(*(["--vendor", vendor] if vendor else []), "bundles").returncode == 0
        return verify(tmp_path / "bundles", cases)

    return run


def test_the_packages_kernel_wins_and_a_fallback_is_an_error(machine, run):
    cann = machine()
    cann.installed_vendor("other")
    package = cann.vendor("new build", dtypes=["float16"], bugs="sign tokens=5")
    results, description = run(package, [*MIXED, *MIXED, case("wrong", "S: 5")])
    assert outcomes(results) == ["pass", "pass", "error", "error"] * 2 + ["values"]
    assert "vendors/other" in results[7].message
    for kernel in ("ApplyRotaryPosEmb", "RotaryPositionEmbedding"):
        assert description.details[f"kernel of {kernel} in float16"].startswith(f"{package}/op_impl")
    assert description.caveats == [STAND_IN]


def test_a_read_of_the_kernels_file_is_proof_where_the_log_is_silent(machine, run):
    package = machine(wording=False).vendor("mine", dtypes=["float16"])
    results, description = run(package, [*MIXED, case("shared", op="apply_v1")])
    assert outcomes(results) == ["pass", "pass", "error", "error", "pass"]
    assert description.details["kernel of ApplyRotaryPosEmb in float16"].startswith(f"{package}/op_impl")
    assert description.caveats == [STAND_IN]


def test_another_workers_read_is_no_proof_for_a_dtype_that_the_package_lacks(machine):
    package = Package(machine().vendor("mine", dtypes=["float16"]))
    call = case("plain", dtype="bfloat16")
    read = package.kernels(call.op, call.chip)
    with pytest.raises(CallAborted, match="not by the package"):
        record_origin(TargetInfo(), call, call.steps[0], Evidence(package, read, read, "loaded"))


def test_with_no_proof_there_is_no_verdict(machine, run):
    package = machine(wording=False).vendor("mine", dtypes=["float16"])
    (package / INDEX).write_text("{}")  # so nothing tells that CANN takes its own bfloat16 kernel
    results, _ = run(package, MIXED)
    assert outcomes(results) == ["pass", "pass", "error", "error"]
    assert "unproven" in results[2].message and "--trust-package" in results[2].message


@pytest.mark.parametrize(("content", "outcome", "words"), [(None, "pass", "no tiling library"), ("x", "error", "load")])
def test_a_tiling_library_must_be_loaded_if_there_is_one(machine, run, content, outcome, words):
    package = machine().vendor("mine")
    (library,) = package.rglob("libcust_opmaster_rt2.0.so")
    library.unlink()
    if content:
        library.write_text(content)
    results, description = run(package, MIXED[:1])
    assert outcomes(results) == [outcome]
    assert words in description.caveats[-1]


def test_a_package_for_950(machine, run):
    cann = machine(soc="950", wording=False)
    package = cann.vendor("mine", bugs="sign tokens=5")
    assert (package / "op_impl/ai_core/tbe/kernel/ascend950/apply_rotary_pos_emb_apt").is_dir()
    cases = [case("plain", chip=cann.soc.name), case("wrong", "S: 5", "rpe", chip=cann.soc.name)]
    assert outcomes(run(package, cases)[0]) == ["pass", "values"]


def test_a_kernel_that_the_index_lists_must_exist(machine):
    package = machine().vendor("mine")
    lost = min(package.rglob("ApplyRotaryPosEmb_*.o"))
    lost.unlink()
    with pytest.raises(CannotStart, match=f"{lost.name}, which is missing"):
        Target(f"aclnn:{package}", CATALOG)


def test_an_unrelated_broken_package_is_skipped(machine, run):
    broken = machine().installed_vendor("theirs", kernels=False) / "op_api/lib/libcust_opapi.so"
    broken.write_text("no library")
    results, description = run("", MIXED[:2])
    assert outcomes(results) == ["pass", "pass"]
    (caveat,) = set(description.caveats) - {STAND_IN}
    assert "skipped" in caveat and str(broken) in caveat


def test_a_baseline_says_when_a_vendor_is_ahead(machine, run):
    package = machine().installed_vendor("theirs", ops=["rpe"])
    results, description = run("", MIXED)
    assert outcomes(results) == ["pass"] * 4
    (caveat,) = set(description.caveats) - {STAND_IN}
    assert str(package) in caveat
    assert "built-in" in description.details["kernel of ApplyRotaryPosEmb in float16"]


def test_an_operator_that_the_package_lacks(machine, run):
    package = machine().vendor("mine", ops=["apply_v1"])
    results, _ = run(package, [*MIXED[:2], case("null", NULL), case("plain", op="apply_v1")])
    assert outcomes(results) == ["error", "error", "error", "pass"]


def test_a_package_for_another_soc(machine, kind, tmp_path):
    package = machine().vendor("mine", soc="950")
    with pytest.raises(CannotStart, match=r"for: ascend950\. Build it for ascend910b"):
        Target(f"{kind}:{package}", CATALOG)
    gen(tmp_path / "bundles", cases := [case("plain"), case("null", NULL)])
    by_hand("--vendor", package, "bundles")
    assert outcomes(verify(tmp_path / "bundles", cases)[0]) == ["error", "error"]


def test_the_build_is_hashed_and_its_kernels_may_be_links(machine, tmp_path):
    package = machine().vendor("mine")
    before = live(f"aclnn:{package}", [])[1].libraries
    kernels = package / "op_impl/ai_core/tbe/kernel/ascend910b/apply_rotary_pos_emb"
    kernels.symlink_to(shutil.move(kernels, tmp_path / "build"))
    changed = min(kernels.glob("*.o"))
    changed.write_text(changed.read_text() + "slow\n")
    results, description = live(f"aclnn:{package}", MIXED)
    assert outcomes(results) == ["pass"] * 4
    assert [file for file, digest in description.libraries.items() if before[file] != digest] == [str(changed)]
    assert {file.rpartition("/")[2] for file in before} >= {
        "libcust_opapi.so",
        "libcust_opmaster_rt2.0.so",
        "libnnopbase.so",
    }


def test_a_wrong_folder_is_refused(machine, tmp_path):
    package = machine().vendor("out/vendors/mine")
    for name, words in (("mien", "there is no folder"), ("out", f"Did you mean {package}"), ("a:b", "splits paths")):
        with pytest.raises(CannotStart, match=words):
            vendor_package(name)
    gen(tmp_path / "bundles", [case("plain")])
    done = by_hand("--vendor", "out", "bundles")
    assert done.returncode == 3 and "is not an operator package" in done.stderr


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["simplifiedKey", "x"]), inner),
    max_leaves=5,
)


def test_an_index_that_cannot_be_read_proves_nothing(tmp_path):
    package = Package(standin.install(tmp_path / "cann").vendor(tmp_path / "mine", dtypes=["float16"]))
    op, chip = MIXED[0].op, MIXED[0].chip
    assert (package.lacks(op, chip, [FLOAT16]), package.lacks(op, chip, [BFLOAT16])) == (False, True)

    @settings(derandomize=True, max_examples=60, deadline=None, database=None)
    @given(JSON)
    def check(content):
        for index in (content, {op.kernel: content}, {op.kernel: {"binaryList": content}}):
            (package.folder / INDEX).write_text(json.dumps(index))
            assert not package.lacks(op, chip, [BFLOAT16])

    check()


def test_every_signature_is_that_of_the_stand_ins_header():
    declared = declared_signatures(standin.SOURCES / "include")
    assert declared == {op.name: signature_of(op) for op in CATALOG.operators}


def test_a_package_that_declares_other_arguments_is_not_called(machine):
    cann = machine()
    package = cann.vendor("mine")
    header = """
        /* aclnnStatus aclnnApplyRotaryPosEmbV2GetWorkspaceSize(int old, uint64_t *size, aclOpExecutor **executor); */
        aclnnStatus aclnnRotaryPositionEmbeddingGetWorkspaceSize(
            const aclTensor *x, const aclTensor *cos, const aclTensor *sin, int64_t mode,
            bool negateSin,  // a fork's own, with (brackets)
            aclTensor *out, uint64_t *size, aclOpExecutor **executor);
    """
    write(package / "op_api/include/aclnnop/aclnn_rotary_position_embedding.h", header)
    results, _ = live(f"aclnn:{package}", MIXED[:2])
    assert outcomes(results) == ["pass", "error"] and "int, bool, tensor" in results[1].message


def test_a_package_of_the_whole_family_is_proven_by_its_reads(machine, kind):
    cann = machine(soc="950", wording=False)
    package, catalog = cann.vendor("mine", ops="all"), CATALOG
    chip = catalog.chip(cann.soc.name)
    cases = [control for op in catalog.operators for control in controls(op, chip)]
    cases.append(
        case(
            "mixed",
            "x: [1, 2, 2, 64], cos: {shape: [1, 1, 1, 64], dtype: float32}, slice: [0, 64]",
            "partial",
            chip=chip.name,
        )
    )
    results, description = live(f"{kind}:{package}", cases)
    assert [result.message for result in results if result.outcome != "pass"] == []
    assert "RotaryPositionEmbedding_" in description.details["kernel of InterleaveRope in float16"]
