"""Makes `python -m codebreaker` the same as `codebreaker`."""

import sys

from codebreaker.site.cli import main

sys.exit(main())
