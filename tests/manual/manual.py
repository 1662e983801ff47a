"""What the checks of the manual share."""

import os
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(os.environ["SOURCE"])
STAGE = Path(os.environ["TEST_BUILD"]) / "stage"
TOOLS = sorted(path.parent.name for path in SOURCE.glob("tools/*/tool.mk"))
GAMES = sorted({path.parent.name for path in SOURCE.glob("games/*/*.c")})
PAGES = sorted(SOURCE.glob("*.md")) + sorted(SOURCE.glob("docs/**/*.md"))


def blocks(text):
    """Each fenced block, as its language and its text."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", text, re.M | re.S)


def require(condition, message):
    if not condition:
        sys.exit(message)


def attempt(command, folder="."):
    return subprocess.run(["bash", "-eo", "pipefail", "-c", command], cwd=folder, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT)


def run(command, folder="."):
    """What it printed. A failure ends the check."""
    outcome = attempt(command, folder)
    require(outcome.returncode == 0, f"`{command}` failed in {folder}:\n{outcome.stdout}")
    return outcome.stdout


def man_source(program):
    return next(STAGE.glob(f"share/man/man?/{program}.?")).read_text().replace("\\-", "-")
