"""Presses Tab in bash and zsh, and asks fish, with the completions that `make install` gives."""

import re
import shlex
from pathlib import Path

import pexpect

from manual import STAGE, TOOLS, require, run

SHARE = STAGE / "share"
Path("big ships.pcx").touch()
Path("folder").mkdir()
Path("foliage.png").touch()

# What is typed before Tab, and the last argument that it then gives.
CASES = [("pcxc --contact", "--contact-sheet"),
         ("pcxc --encoding amiga_i", "amiga_interleaved"),
         ("pcxc --encoding=mode", "--encoding=mode_x"),
         ("pcxc --format cop", "copper"),
         ("pcxc --palette cga0_", "cga0_dim"),
         ("pcxc --palette big", "big ships.pcx"),
         ("pcxc --trim big", "big ships.pcx"),
         ("pcxc --strip big", "big"),
         ("rsc -I fol", "folder"),
         ("rsc -o foli", "foliage.png"),
         ("wavc --packing fl", "float"),
         ("midc --mapper ext", "extended"),
         ("scanc --diagnostics g", "github"),
         ("pakc --data big", "big ships.pcx")]


def check(shell, typed, got, wanted):
    require(got.rstrip("/=") == wanted, f"in {shell}, `{typed}` gives `{got}`")


def press_tab(command, setup):
    shell = pexpect.spawn(command, encoding="utf-8", timeout=100, dimensions=(24, 1000))
    echoes = "".join(f'{tool}() {{ printf "got<%s>\\n" "${{@: -1}}"; }}; ' for tool in TOOLS)
    shell.sendline(f"{setup}; {echoes}PS1=rea''dy")
    for typed, wanted in CASES:
        shell.expect("ready")
        shell.sendline(f"{typed}\t")
        shell.expect("got<(.*?)>")
        check(command, typed, shell.match[1], wanted)
    shell.close()


press_tab("bash --norc +o history", f"for f in '{SHARE}'/bash-completion/*/*; do . \"$f\"; done")
press_tab("zsh -f", f"fpath=('{SHARE}/zsh/site-functions' $fpath); autoload compinit; compinit -uD")


def ask_fish(lines):
    script = f"set fish_complete_path '{SHARE}/fish/vendor_completions.d'; " + "".join(
        f"complete -C '{line}'; echo ==; " for line in lines)
    printed = run(f"HOME=$PWD/.home fish --no-config -c {shlex.quote(script)}")
    return [re.findall(r"(?m)^[^\t\n]+", answer) for answer in printed.split("==\n")]


for (typed, wanted), offered in zip(CASES, ask_fish(typed for typed, _ in CASES)):
    check("fish", typed, offered[0] if offered else typed.split()[-1], wanted)
for tool, offered in zip(TOOLS, ask_fish(f"{tool} --" for tool in TOOLS)):
    options = re.findall(r"(?m)^  (--[a-z-]+)", run(f"{tool} --help"))
    require(set(offered) == set(options), f"fish offers {offered} for {tool}")
