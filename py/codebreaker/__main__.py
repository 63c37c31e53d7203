"""Makes `python -m codebreaker` the same as `codebreaker`."""

import sys

from codebreaker.command.cli import main

sys.exit(main())
