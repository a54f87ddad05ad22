"""A control's failure is reported after the case that needed it, when the target's memory holds that case."""

import standin
from helpers import results, ropecheck, write


def test_a_failed_control_gets_its_own_cause(tmp_path):
    cann = standin.install(tmp_path / "cann", soc="a2", bugs="sign")
    write(tmp_path / "cases.yaml", "{op: rpe, cases: [{name: other, dtype: float16, S: 9, N: 5, D: 64}]}")
    done = ropecheck("run", "cases.yaml", "--target", "aclnn", "--out", "run", cwd=tmp_path, env=cann.env)
    causes = {each["id"]: each["cause_key"] for each in results(tmp_path / "run")}
    assert done.returncode == 1
    assert causes == {"rpe/control/float16": "sign", "rpe/other": "sign"}
