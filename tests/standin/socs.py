"""The SoCs that the stand-in can play."""

import re
from typing import NamedTuple

USUAL = {
    "310p": "Ascend310P3",
    "a2": "Ascend910B4",
    "a3": "Ascend910_9391",
    "950": "Ascend950PR_9589",
    "kirin": "KirinX90",
}

# pattern, kernel folder, chip, AI cores, vector cores
_SOCS = (
    ("Ascend310P1", "ascend310p", "310p", 10, 8),
    ("Ascend310P[357]", "ascend310p", "310p", 8, 7),
    ("Ascend910B(1|2|2C)", "ascend910b", "a2", 24, 48),
    ("Ascend910B(3|4|4-1)", "ascend910b", "a2", 20, 40),
    ("Ascend910_93[89][12]", "ascend910_93", "a3", 24, 48),
    ("Ascend910_93(62|63|72)", "ascend910_93", "a3", 20, 40),
    ("Ascend950(PR|DT)_957.", "ascend950", "950", 28, 56),
    ("Ascend950(PR|DT)_958.", "ascend950", "950", 32, 64),
    ("Ascend950(PR|DT)_95[9A].", "ascend950", "950", 36, 72),
    ("Ascend950(PR|DT)_950z", "ascend950", "950", 4, 8),
    ("Ascend950(PR|DT)_950.", "ascend950", "950", 8, 16),
    ("KirinX90", "kirinx90", "kirin", 1, 1),
    ("Kirin9030", "kirin9030", "kirin", 1, 1),
    (".*", "unknown", "none", 1, 1),
)


class Soc(NamedTuple):
    """The order of the fields is that of STANDIN_SOC."""

    name: str
    folder: str
    chip: str
    ai_cores: int
    vector_cores: int


def find_soc(chip_or_name: str) -> Soc:
    name = USUAL.get(chip_or_name, chip_or_name)
    return next(Soc(name, *facts) for pattern, *facts in _SOCS if re.fullmatch(pattern, name))
