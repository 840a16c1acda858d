"""Run the `framing` command from a clone: python cli.py invert article.txt"""

import sys

from framing.commands import main

if __name__ == "__main__":
    sys.exit(main())
