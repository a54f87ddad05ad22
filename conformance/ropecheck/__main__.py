import os
import sys

if sys.path[0] == os.getcwd():  # a user's file such as ./random.py must not replace a library
    del sys.path[0]

from ropecheck.cli.main import main

sys.exit(main())
