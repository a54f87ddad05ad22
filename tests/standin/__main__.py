"""`python -m standin DIR [SWITCH=VALUE...]` lays out an install and prints its `export` lines."""

import argparse
import json

import standin

_TEXT_SWITCHES = ("soc", "layout", "either", "behaviour", "bugs")

parser = argparse.ArgumentParser(
    "python -m standin", description=standin.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
)
parser.add_argument("folder")
parser.add_argument("switches", nargs="*", metavar="SWITCH=VALUE", help=f"in JSON, but for {', '.join(_TEXT_SWITCHES)}")
arguments = parser.parse_args()
try:
    pairs = (switch.split("=", 1) for switch in arguments.switches)
    switches = {name: value if name in _TEXT_SWITCHES or value == "all" else json.loads(value) for name, value in pairs}
    print(standin.install(arguments.folder, **switches).exports(), end="")
except (OSError, KeyError, TypeError, ValueError) as error:
    parser.error(f"{type(error).__name__}: {error}")
