"""An outline lists what is promised: a tree of names, each with a set of traits.

In memory it maps a name's path to its traits. In a file it is indented, with the traits after the name:

    zugwerk.games.star.play  [callable]
      (move)  [argument 2; keyword; required]

Every name and trait is a promise, with two exceptions. `required` is a demand on the caller, which may be dropped but
not added. And the traits `takes VALUE` list a choice, which may be widened to any value.
"""

import re

REQUIRED = "required"
TAKES = "takes "
_LINE = re.compile(r"((?:  )*)(.+?)(?:  \[(.+)\])?")


def breaks(pinned, today):
    """A sentence for each promise of `pinned` that `today` does not keep. Of a lost branch only the top is named."""
    found = []
    for path in sorted(pinned.keys() | today.keys()):
        name, parent = " > ".join(path), path[:-1]
        if parent and not (parent in pinned and parent in today):
            continue
        if path not in today:
            found.append(f"{name} is gone")
            continue
        was, now = pinned.get(path, set()), today[path]
        if REQUIRED in now - was:
            found.append(f"{name} is newly required")
        lost = was - now - {REQUIRED}
        if not _choices(now):
            lost -= _choices(was)
        elif path in pinned and not _choices(was):
            found.append(f"{name} no longer takes any value")
        found += [f"{name} has lost [{trait}]" for trait in sorted(lost)]
    return found


def pin(folder, outlines):
    """Write the outlines to their files, unless that would take a promise away. Returns the breaks."""
    files = {folder / f"{part}.txt": outline for part, outline in outlines.items()}
    broken = [line for file, outline in files.items() if file.exists() for line in breaks(read(file), outline)]
    if not broken:
        for file, outline in files.items():
            file.write_text("".join(_line(path, outline[path]) for path in sorted(outline)), "utf-8", newline="\n")
    return broken


def read(file):
    outline, path = {}, ()
    for line in file.read_text("utf-8").splitlines():
        indent, name, traits = _LINE.fullmatch(line).groups()
        path = (*path[: len(indent) // 2], name)
        outline[path] = set(traits.split("; ")) if traits else set()
    return outline


def _line(path, traits):
    return "  " * (len(path) - 1) + path[-1] + (f"  [{'; '.join(sorted(traits))}]" if traits else "") + "\n"


def _choices(traits):
    return {trait for trait in traits if trait.startswith(TAKES)}
