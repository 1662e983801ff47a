"""Holds --help, the man pages and the docs to the options that each program takes."""

import json
import re

from manual import GAMES, PAGES, SOURCE, STAGE, TOOLS, attempt, man_source, require, run

OPTION = r"(?<![\w-])--[a-z][a-z-]*"
offered = set()


def check_recognised(program, options):
    """A last, unknown option stops the program before it does anything, and must be all that it
    fails to know."""
    line = " ".join(f"{name}=1" if value else name for name, value in options.items()
                    if name not in ("--help", "--version"))
    for arguments in [line] if program in TOOLS else line.split():
        printed = attempt(f"{program} {arguments} --no-such-option").stdout
        wrong = re.search(r"unknown option '(?!--no-such)|takes no value|needs a value", printed)
        require(not wrong and "error: " in printed, f"{program} does not take what its --help lists:\n{printed}")


for program in TOOLS + GAMES:
    help_text = run(f"{program} --help")
    options = dict(re.findall(r"^  (--[a-z-]+)( \S+(?= ))?", help_text, re.M))
    require({"--help", "--version"} < options.keys(), f"{program} --help lists too little")
    check_recognised(program, options)
    offered |= options.keys()

    page = man_source(program)
    listed = re.findall(r"^\.TP\n(?:\\fB-.\\fR, )?\\fB(--[a-z-]+)\\fR(?: \\fI(\S+)\\fR)?$", page, re.M)
    require(listed == [(name, value.strip()) for name, value in options.items()],
            f"the man page of {program} lists {listed}")
    unknown = set(re.findall(OPTION, page + help_text)) - options.keys()
    require(not unknown, f"{program} has no {unknown}, which its help or man page names")
    require((SOURCE / f"man/{program}.roff").exists(), f"{program} has no description in man/")
    require(f".BR {program} (" in man_source("dosbake"), f"dosbake(7) leaves out {program}")
    require(not re.search(r"@\w+@", page), f"the man page of {program} is not filled in")

    if program in TOOLS:
        forms = re.findall(r"^  (\.\w+) ", help_text, re.M)
        require(re.findall(r"^\.TP\n\.B (\.\w+)$", page, re.M) == forms, f"{program}'s forms differ")
        require((STAGE / f"share/doc/dosbake/docs/{program}.md").exists(), f"no {program}.md")
    else:
        keys = json.loads(run(f'scanc "$SOURCE"/specs/{program}/*.keys.yaml --format json -o -'))
        for action in keys["actions"]:
            item = f".B {action['name'].replace('_', ' ')}\n{', '.join(action['keys'])}"
            require(not action["keys"] or item in page, f"the man page of {program} lacks:\n{item}")

offered |= set(re.findall(OPTION, run("dosbake-relay --help")))
for page in (page for page in PAGES if page.name != "CHANGELOG.md"):
    unknown = set(re.findall(r"(?<=`)--[a-z][a-z-]*", page.read_text())) - offered
    require(not unknown, f"{page.name} names {unknown}, which no program takes")
