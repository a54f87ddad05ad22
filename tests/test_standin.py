"""The stand-in CANN itself: its arithmetic against a real 910B4's, its misuse counts, and its switches."""

import ast
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import standin

PRELUDE = "import sys; sys.path.insert(0, sys.argv[1]); from raw import *\n"
HERE = str(Path(standin.__file__).parent)


def start(cann, script, opening="r = Raw()", **env):
    code = f"{PRELUDE}{opening}\nresult = None\n{textwrap.dedent(script)}\nprint(repr(result))"
    command = [sys.executable, "-S", "-c", code, HERE]
    return subprocess.run(command, env=os.environ | cann.env | env, capture_output=True, text=True, timeout=60)


def run(cann, script, opening="r = Raw()", **env):
    """Runs a script in a new process, and gives what it left in `result`."""
    done = start(cann, script, opening, **env)
    assert done.returncode == 0, done.stderr
    return ast.literal_eval(done.stdout.splitlines()[-1])


def fnv1a(data):
    state = 0xCBF29CE484222325
    for byte in data:
        state = (state ^ byte) * 0x100000001B3 % 2**64
    return f"{state:016x}"


def truncated_to_float16(values):
    nearest = values.astype(np.float16)
    return (nearest.view(np.uint16) - (np.abs(nearest) > np.abs(values))).tobytes()


@pytest.mark.parametrize("layout", standin.LAYOUTS)
def test_gives_the_bits_that_a_real_910b4_gave(tmp_path, layout):
    def in_float32(function, values):
        return function(values.astype(np.float64)).astype(np.float32)

    wave = in_float32(np.sin, np.float32(0.017) * np.arange(2048, dtype=np.float32)) / 2
    angles = np.tile(5 * (1 / in_float32(lambda power: 1e6**power, np.arange(64) / 64)), 2)
    inputs = [wave, wave[:1024], in_float32(np.cos, angles), in_float32(np.sin, angles)]
    inputs = [truncated_to_float16(values) for values in inputs]
    assert [fnv1a(data) for data in inputs[:3]] == ["054954427263bbcd", "be13385cae322253", "7625022a0d3f176d"]
    cann = standin.install(tmp_path, soc="Ascend910B4", layout=layout)
    script = f"""
        blocks = [r.upload(data) for data in {inputs}] + [r.block(), r.block()]
        heads = [16, 8, 1, 1, 16, 8]
        q, k, cos, sin, q_out, k_out = (r.tensor((1, 1, n, 128), block) for n, block in zip(heads, blocks))
        assert r.call(RPE, q, cos, sin, 0, q_out) == r.call(RPE, k, cos, sin, 0, k_out) == 0
        assert r.call(V2, q, k, cos, sin, 1, b"half") == 0
        result = [r.read(blocks[i], 256 * heads[i]) for i in (0, 1, 4, 5)]
    """
    hashes = [fnv1a(data) for data in run(cann, script)]
    assert hashes == ["b995e57f7f32e54a", "b40259536686e722", "9d9f96762325fada", "3538a0abe7ea4d54"]
    assert cann.misuses() == []


def test_modes_of_a_strided_x_that_is_also_out(tmp_path):
    script = """
        from array import array
        result = []
        for mode in range(4):
            block = r.upload(array("f", [9, 1, 9, 2, 9, 3, 9, 4, 9, 5, 9, 6, 9, 7, 9, 8]).tobytes())
            x = r.tensor((1, 1, 8), block, FLOAT32, (0, 0, 2), 1, 16)
            cos, sin = (r.tensor((1, 1, 8), r.upload(array("f", [v] * 8).tobytes()), FLOAT32) for v in (10, 1))
            assert r.call(RPE, x, cos, sin, mode, x) == 0
            result.append(array("f", r.read(block, 64)).tolist())
    """
    results = run(standin.install(tmp_path, soc="950", either="accept"), script)
    assert [row[::2] for row in results] == [[9] * 8] * 4
    assert [row[1::2] for row in results] == [
        [5, 14, 23, 32, 51, 62, 73, 84],
        [8, 21, 26, 43, 44, 65, 62, 87],
        [7, 16, 31, 42, 43, 52, 75, 86],
        [8, 26, 44, 62, 21, 43, 65, 87],
    ]


@pytest.mark.parametrize(
    ("switches", "dtype", "x", "cos", "expected"),
    [
        ({"soc": "a2"}, "FLOAT16", 0x7BFF, 0x4000, 0x7C00),  # 65504 · 2
        ({"soc": "a2", "saturate": True}, "FLOAT16", 0x7BFF, 0x4000, 0x7BFF),
        ({"soc": "310p"}, "FLOAT16", 0x7BFF, 0x4000, 0x7BFF),
        ({"soc": "950"}, "FLOAT16", 0x0003, 0x3800, 0x0002),  # 1.5 subnormal steps
        ({"soc": "a3"}, "BFLOAT16", 0x3F83, 0x3FC0, 0x3FC5),  # 131 · 1.5 = 196.5 steps
        ({"soc": "950"}, "BFLOAT16", 0x3F83, 0x3FC0, 0x3FC4),
        ({"soc": "950", "bugs": "truncate"}, "BFLOAT16", 0x3F81, 0x3FC0, 0x3FC1),  # 193.5 steps
    ],
)
def test_each_chip_rounds_and_overflows_in_its_own_way(tmp_path, switches, dtype, x, cos, expected):
    script = f"""
        blocks = [r.upload(bits.to_bytes(2, "little") * 128) for bits in ({x}, {x}, {cos}, 0)]
        assert r.call(V1, *(r.tensor((1, 1, 1, 128), block, {dtype}) for block in blocks), 1) == 0
        result = int.from_bytes(r.read(blocks[0], 2), "little")
    """
    assert run(standin.install(tmp_path, **switches), script) == expected


@pytest.fixture(scope="module")
def ascend_950(tmp_path_factory):
    return standin.install(tmp_path_factory.mktemp("cann"), soc="950")


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 4), st.booleans()), min_size=3, max_size=3), st.integers(1, 20))
def test_any_broadcast_matches_numpy(ascend_950, axes, h):
    shape, table = (*(size for size, _ in axes), 2 * h), (*(1 if shared else size for size, shared in axes), 2 * h)
    rng = np.random.default_rng(h)
    x, cos, sin = (rng.standard_normal(size).astype(np.float32) for size in (shape, table, table))
    script = f"""
        inputs = {[(array.shape, array.tobytes()) for array in (x, cos, sin)]}
        out = r.block()
        tensors = [r.tensor(shape, r.upload(data), FLOAT32) for shape, data in inputs]
        assert r.call(RPE, *tensors, 0, r.tensor({shape}, out, FLOAT32)) == 0
        result = r.read(out, {x.nbytes})
    """
    assert run(ascend_950, script) == (x * cos + np.concatenate([-x[..., h:], x[..., :h]], -1) * sin).tobytes()


def test_both_sides_of_the_limits_on_a2(tmp_path):
    script = """
        def apply(tokens, heads, dtype=FLOAT16):
            return r.plan(V1, *(r.tensor((tokens, n, 128), dtype=dtype) for n in (heads - 1, 1, 1, 1)), 4)[0]
        def rpe(x, cos, mode=0):
            return r.plan(RPE, r.tensor(x), r.tensor(cos), r.tensor(cos), mode, r.tensor(x))[0]
        result = [
            [apply(49, 152), apply(48, 153), apply(49, 153), apply(1, 191), apply(1, 192)],
            [apply(49, 76, BFLOAT16), apply(48, 77, BFLOAT16), apply(49, 77, FLOAT32), apply(1, 96, BFLOAT16)],
            [rpe((1, 1, d), (1, 1, d)) for d in (894, 896, 898)],
            [rpe((2, n, 2, 64), (1, 1, 2, 64)) for n in (8, 9)],
            [rpe((2, 3, 4, 64), cos, 1) for cos in ((1, 3, 1, 64), (2, 3, 1, 64), (2, 2, 1, 64))],
        ]
    """
    lenient, strict = (run(standin.install(tmp_path / way, either=way), script) for way in ("accept", "refuse"))
    names = {(False, False): "accept", (False, True): "either", (True, True): "reject"}
    assert [
        " ".join(names[bool(a), bool(b)] for a, b in zip(*rows, strict=True))
        for rows in zip(lenient, strict, strict=True)
    ] == [
        "accept either reject either reject",
        "accept either reject reject",
        "accept either reject",
        "accept either",
        "accept either reject",
    ]


@pytest.mark.parametrize(("bug", "error"), [("sign call=2", (0.1, 9)), ("nondeterministic", (1e-9, 1e-6))])
def test_how_far_a_second_call_differs(tmp_path, bug, error):
    script = f"""
        data, out, result = r.upload({np.linspace(-1, 1, 128, dtype=np.float32).tobytes()}), r.block(), []
        x, y = (r.tensor((1, 1, 128), block, FLOAT32) for block in (data, out))
        for _ in range(2):
            assert r.call(RPE, x, x, x, 0, y) == 0
            result.append(r.read(out, 512))
    """
    first, second = (np.frombuffer(data, np.float32) for data in run(standin.install(tmp_path, bugs=bug), script))
    assert error[0] < np.abs(first - second).max() < error[1]


PLAN = "arguments = r.control(); _, size, executor = r.plan(V2, *arguments); "
QUEUE = PLAN + "r.launch(V2, size, executor); "
MODE_IN_A_BUFFER = (
    "mode = ctypes.create_string_buffer(b'half'); _, size, executor = r.plan(V2, *r.control()[:5], mode); "
)
MISUSES = [
    ("undefined-call", "query, _, *others = r.control(); r.plan(V2, query, query, *others)"),
    ("zero-bytes", "r.block(0)"),
    ("zero-bytes", "r.read(r.block(), 0)"),
    ("bad-range", "r.read(r.block(64), 65)"),
    ("bad-range", "r.acl.aclrtMemset(r.block(64), c_uint64(65), 0, c_uint64(65))"),
    ("bad-pointer", "block = r.block(); r.acl.aclrtFree(block); r.acl.aclrtFree(block)"),
    ("bad-pointer", "r.tensor((64,), r.block(64))"),
    ("bad-handle", "tensor = r.tensor((1,)); r.base.aclDestroyTensor(tensor); r.base.aclDestroyTensor(tensor)"),
    ("unaligned", "r.tensor((1,), c_void_p(r.block().value + 2))"),
    ("negative-view", "r.tensor((2,), strides=(-1,))"),
    ("outside-storage", "r.tensor((2,), offset=1)"),
    ("unsynchronized", QUEUE + "r.read(r.block(), 1)"),
    ("unsynchronized", QUEUE + "r.acl.aclrtFree(r.block())"),
    ("unsynchronized", "e = r.create(r.acl.aclrtCreateEvent); r.acl.aclrtEventElapsedTime(None, e, e)"),
    ("short-lived", MODE_IN_A_BUFFER + "mode[0] = b'x'; r.launch(V2, size, executor)"),
    ("spent-executor", QUEUE + "r.launch(V2, size, executor)"),
    ("spent-executor", QUEUE + "r.base.aclDestroyAclOpExecutor(executor)"),
    ("small-workspace", PLAN + "r.launch(V2, size - 1, executor)"),
    ("late-option", PLAN + "r.acl.aclrtSetSysParamOpt(0, c_int64(1))"),
    ("thread", "import threading; t = threading.Thread(target=r.block); t.start(); t.join()"),
    ("fork", "os.wait() if os.fork() else os._exit(bool(r.block()))"),
    (
        "shared-workspace",
        "b = r.block(1 << 24); _, size, executor = r.plan(V2, r.tensor((1, 1, 1, 128), b), *r.control()[1:]); "
        "r.launch(V2, size, executor, b)",
    ),
    (
        "needless-workspace",
        "plans = (r.plan(V1, r.tensor((1, 1, n, 128)), *r.control()[1:5]) for n in range(1, 99)); "
        "r.launch(V1, 0, next(executor for _, size, executor in plans if not size), r.block())",
    ),
]


@pytest.mark.parametrize(("kind", "script"), MISUSES, ids=[kind for kind, _ in MISUSES])
def test_a_misuse_is_counted_even_if_the_process_is_killed(tmp_path, kind, script):
    cann = standin.install(tmp_path)
    assert start(cann, script + "; os.kill(os.getpid(), 9)").returncode == -signal.SIGKILL
    assert [line.split(":")[0] for line in cann.misuses()] == [kind]


def test_leaks_and_a_global_library_are_counted(tmp_path):
    cann = standin.install(tmp_path, devices=3)
    script = PLAN + "r.create(r.acl.aclrtCreateEvent); r.acl.aclFinalize(); r.block()"
    run(cann, script, "r = Raw(1, os.RTLD_GLOBAL)", ASCEND_RT_VISIBLE_DEVICES="0,2")
    leaks = {f"leaked-{kind}" for kind in ("block", "tensor", "executor", "stream", "event")}
    assert {line.split(":")[0] for line in cann.misuses()} == {"global-library", "uninitialized", *leaks}
    [process] = cann.counters()
    assert (process.device, process.blocks, process.tensors, process.executors, process.calls) == (2, 4, 4, 1, 1)


@pytest.mark.parametrize(("position", "status", "misuse"), [(2, 0, "leaked-array"), (3, 507015, "undefined-call")])
def test_a_leaked_array_and_a_position_outside_the_cache_are_counted(tmp_path, position, status, misuse):
    script = f"""
        positions = r.tensor((1,), r.upload({position.to_bytes(8, "little")}), INT64)
        query, key, cache, *outputs = (r.tensor((rows, 64)) for rows in (1, 1, 3, 1, 1))
        result = r.call(CACHE, positions, query, key, cache, r.array([0, 0, 0]), 64, 1, *outputs)
        r.acl.aclFinalize()
    """
    cann = standin.install(tmp_path, ops="all")
    assert run(cann, script) == status
    assert {line.split(":")[0] for line in cann.misuses()} & {"leaked-array", "undefined-call"} == {misuse}


def test_the_host_cannot_read_a_block_or_load_without_the_library_path(tmp_path):
    cann = standin.install(tmp_path)
    script = "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); ctypes.string_at(r.block(), 1)"
    assert start(cann, script).returncode == -signal.SIGSEGV
    assert "libruntime.so" in start(cann, "", LD_LIBRARY_PATH="").stderr


@pytest.mark.parametrize(
    ("switches", "statuses"),
    [
        ({}, [0, 0]),
        ({"devices": 0}, [207004]),
        ({"dead": [0]}, [507033]),
        ({"kernels": False}, [161001, 161001]),
        ({"soc": "Ascend310B1"}, [161001, 161001]),
        ({"tiling": False}, [561002, 561002]),
        ({"dtypes": ["float32"]}, [561003, 561003]),
        ({"bugs": "refuse call=2"}, [0, 161002]),
        ({"bugs": ["fault heads>2", "fault dtype=float32", "fault op=rpe"]}, [0, 0]),
        ({"bugs": "fault D=128 tokens<2"}, [507015, 0]),
        ({"bugs": "launch-error"}, [361001, 361001]),
        ({"bugs": "past-workspace by=64"}, [507015, 0]),
    ],
    ids=str,
)
def test_switches(tmp_path, switches, statuses):
    script = "result = [r.opened] if r.opened else [r.call(V2, *r.control()) for _ in range(2)]"
    assert run(standin.install(tmp_path, **switches), script) == statuses


def test_a_device_that_dies_stays_dead(tmp_path):
    cann = standin.install(tmp_path, bugs="die")
    assert run(cann, "result = [r.call(V2, *r.control()) for _ in range(2)]") == [507015, 507899]
    assert cann.misuses()[0].startswith("after-fault")
    assert run(cann, "result = r.opened") == 507033


def test_a_segfault_kills_the_process(tmp_path):
    assert start(standin.install(tmp_path, bugs="segfault"), "r.call(V2, *r.control())").returncode == -signal.SIGSEGV


def test_a_hang_ends_with_the_streams_timeout(tmp_path):
    script = QUEUE + "result = r.acl.aclrtSynchronizeStreamWithTimeout(r.stream, 10)"
    assert run(standin.install(tmp_path, bugs="hang"), script) == 507046


def test_events_show_a_slow_kernel(tmp_path):
    script = """
        events = [r.create(r.acl.aclrtCreateEvent) for _ in range(3)]
        for event in events:
            r.acl.aclrtRecordEvent(event, r.stream)
            r.call(V2, *r.control())
        times = [ctypes.c_float(), ctypes.c_float()]
        for time, start, end in zip(times, events, events[1:]):
            r.acl.aclrtEventElapsedTime(byref(time), start, end)
        result = times[1].value / times[0].value
    """
    assert run(standin.install(tmp_path, bugs="slow by=3 call=2"), script) == pytest.approx(3, rel=0.02)


@pytest.mark.parametrize(
    ("bug", "changed"),
    [
        ("sign call=9", [768, 1024]),
        ("past-output by=2", [768, 1026]),
        ("stale-address", [256, 512]),
        ("stale-offset", [512, 768]),
    ],
)
def test_where_a_second_call_writes(tmp_path, bug, changed):
    script = f"""
        block = r.upload(b"\\x3c" * 2048)
        for base, offset in ((0, 128), (512, 128)) if "offset" not in {bug!r} else ((0, 0), (512, 128)):
            r.acl.aclrtMemset(block, c_uint64(2048), 0x3C, c_uint64(2048))
            query, cos, sin = (r.tensor((1, 1, 1, 128), r.upload(bytes(256))) for _ in range(3))
            key = r.tensor((1, 1, 1, 128), c_void_p(block.value + base), offset=offset, storage=256)
            assert r.call(V1, query, key, cos, sin, 1) == 0
        written = [at for at, byte in enumerate(r.read(block, 2048)) if byte != 0x3C]
        result = [written[0], written[-1] + 1]
    """
    assert run(standin.install(tmp_path, bugs=bug), script) == changed


@pytest.mark.parametrize(
    ("behaviour", "statuses"),
    [
        ("contract", [161002, 161002, 0, 161002, 561002, 561002, 561002]),
        ("stock", [0, 0, 0, 561002, 0, 561103, 561103]),
        ("stock-2025", [0, 561002, 561002, 561002, 0, 0, 0]),
    ],
)
def test_behaviours(tmp_path, behaviour, statuses):
    script = """
        def tensors(*widths):
            return [r.tensor((1, 1, 1, width), r.block()) for width in widths]
        result = [
            r.call(V2, *tensors(128, 128, 128, 128), 1, b"interleave"),
            r.call(V1, *tensors(128, 64, 128, 128), 1),
            r.call(V1, *tensors(64, 64, 64, 64), 1),
            r.call(V1, *tensors(96, 96, 96, 96), 1),
            r.call(RPE, *tensors(64, 64, 64), 2, *tensors(64)),
            r.call(RPE, *tensors(64, 64, 64), 7, *tensors(64)),
            r.call(RPE, *tensors(64, 64, 64), 0, *tensors(32)),
        ]
    """
    assert run(standin.install(tmp_path, behaviour=behaviour), script) == statuses


def test_the_environment_chooses_the_kernel_and_the_log_names_it(tmp_path):
    cann = standin.install(tmp_path / "cann")
    listed = cann.installed_vendor("listed", dtypes=["float16", "bfloat16"])
    custom = cann.vendor(tmp_path / "custom", dtypes=["float16"])
    paths = [tmp_path / "mistyped", cann.vendor(tmp_path / "other", soc="950"), custom]
    run(
        cann,
        "for dtype in (FLOAT16, BFLOAT16, FLOAT32): r.call(V2, *r.control(dtype))",
        ASCEND_CUSTOM_OPP_PATH=":".join(map(str, paths)),
        ASCEND_GLOBAL_LOG_LEVEL="1",
        ASCEND_PROCESS_LOG_PATH=str(tmp_path / "log"),
    )
    [log] = (tmp_path / "log/debug/plog").glob("plog-*.log")
    kernels = [line.split("bin path is ")[1] for line in log.read_text().splitlines() if "bin path is" in line]
    assert [Path(kernel.split("/op_impl/")[0]) for kernel in kernels] == [custom, listed, cann.home / "opp/built-in"]
    assert all(Path(kernel.removesuffix(".")).is_file() for kernel in kernels)


def test_a_linked_program_is_no_misuse(tmp_path):
    cann = standin.install(tmp_path / "cann", layout="8.3")
    source = """
        #include "acl/acl.h"
        #include "aclnnop/aclnn_apply_rotary_pos_emb.h"
        int main() {
            uint64_t size;
            aclOpExecutor* executor;
            aclInit(nullptr);
            aclrtSetDevice(0);
            return aclnnApplyRotaryPosEmbGetWorkspaceSize(0, 0, 0, 0, 1, &size, &executor) != 161001;
        }
    """
    flags = [f"-I{cann.home}/include", f"-L{cann.home}/lib64", "-lascendcl", "-lopapi", "-o", tmp_path / "program"]
    subprocess.run(["g++", "-xc++", "-", *flags], input=source, text=True, env=os.environ | cann.env, check=True)
    subprocess.run([tmp_path / "program"], env=os.environ | cann.env, check=True)
    assert cann.misuses() == []


def test_a_mistyped_bug_is_an_error(tmp_path):
    with pytest.raises(ValueError, match="sing"):
        standin.install(tmp_path, bugs="sing")
