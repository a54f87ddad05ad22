import sys

from ropecheck.cli import main

sys.exit(main())
