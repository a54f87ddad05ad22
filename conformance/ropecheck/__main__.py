import sys

from ropecheck.cli.main import main

sys.exit(main())
