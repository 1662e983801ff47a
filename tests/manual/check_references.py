"""Checks the manual's links, the code that it quotes from examples, and its list of libraries."""

import re

from manual import PAGES, SOURCE, STAGE, blocks, require, run


def without_blocks(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", without_blocks(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


broken = []
for page in PAGES:
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", without_blocks(page)):
        target = page.parent / path if path else page
        if not target.exists() or anchor and anchor not in anchors(target):
            broken.append(f"{page.name}: {path}#{anchor}")
require(not broken, "broken links:\n" + "\n".join(broken))

linked = re.findall(r"\]\(([^)#\s]+)", (SOURCE / "README.md").read_text()) + ["README.md"]
unlisted = [page.name for page in PAGES if str(page.relative_to(SOURCE)) not in linked]
require(not unlisted, f"the README does not list {unlisted}")

named = run(r"grep -rhoE 'docs/[a-z/-]+\.md' bootstrap examples games man mk runtime specs tools", SOURCE)
missing = {name for name in named.split() if not (SOURCE / name).exists()}
require(not missing, f"the source names {missing}")

examples = [path.read_text(errors="replace") for path in SOURCE.glob("examples/*/*") if path.is_file()]
for name in ("how-to/use-your-own-engine.md", "how-to/check-specs-in-ci.md",
             "how-to/share-a-palette.md", "makefile.md"):
    for language, block in blocks((SOURCE / "docs" / name).read_text()):
        require(not language or any(block in text for text in examples), f"{name} misquotes:\n{block}")

listed = (SOURCE / "docs/libraries.md").read_text().lower()
for program in STAGE.glob("bin/*"):
    headers = run(f"objdump -p {program.name}", program.parent)
    for library in re.findall(r"NEEDED +lib([a-z]+)", headers.lower()):
        require(library in ("c", "m", "asan", "ubsan") or re.search(rf"(?m)^\| (lib)?{library}", listed),
                f"libraries.md leaves out lib{library}, which {program.name} links")
