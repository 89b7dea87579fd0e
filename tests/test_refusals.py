"""Every refusal that the package can raise has German words in the web app."""

import ast
import re

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.slow("parses the whole package")
CODE = re.compile(r"(gravel|star|track)(-[a-z]+)+")


def german_texts():
    web = ROOT / "web/src"
    shared = (web / "lib/locales/refusals.ts").read_text(encoding="utf-8").partition("};")[0]
    texts = dict(re.findall(r'^  "?([a-z-]+)"?:\s+"(.*)"', shared, re.MULTILINE))
    for file in sorted(web.rglob("*.ts")):
        if "locales" in file.as_posix().removeprefix(web.as_posix()) and "en" not in (file.parent.name, file.stem):
            # In a file with both languages, German comes last.
            texts |= dict(re.findall(r'"error\.([a-z-]+)":\s+"(.*)"', file.read_text(encoding="utf-8")))
    return texts


def refusals(sources):
    """Each code as a pattern, with the names of its parameters where they are spelled out."""
    modules = [list(ast.walk(ast.parse(source))) for source in sources]
    classes = [node for nodes in modules for node in nodes if isinstance(node, ast.ClassDef)]
    kinds = {"InputError"}
    while more := {it.name for it in classes if kinds & {ast.unparse(base) for base in it.bases}} - kinds:
        kinds |= more
    inside = (node for it in classes if it.name in kinds for node in ast.walk(it) if isinstance(node, ast.Call))
    in_subclasses = {call for call in inside if ast.unparse(call.func) == "super().__init__"}
    yield from [("bad-input", set()), ("illegal-action", set())]
    for nodes in modules:
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            if call not in in_subclasses and getattr(call.func, "id", None) not in kinds:
                continue
            keywords = {it.arg: it.value for it in call.keywords}
            code = call.args[1] if len(call.args) > 1 else keywords.get("code")
            if isinstance(code, ast.Constant):
                yield code.value, None if None in keywords else set(keywords)
            elif isinstance(code, ast.JoinedStr):
                yield "".join(it.value if isinstance(it, ast.Constant) else ".+" for it in code.values), None
            elif code:
                # A code that is handed on is written elsewhere in the module.
                constants = (str(node.value) for node in nodes if isinstance(node, ast.Constant))
                yield from ((text, None) for text in constants if CODE.fullmatch(text))


def faults(sources):
    texts, found = german_texts(), set()
    for pattern, params in refusals(sources):
        worded = [text for code, text in texts.items() if re.fullmatch(pattern, code)]
        if not worded:
            found.add(f"{pattern} has no German text")
        elif params is not None and (unfilled := set(re.findall(r"{(\w+)}", worded[0])) - params):
            found.add(f"{pattern} is raised without {', '.join(sorted(unfilled))}")
    return sorted(found)


def test_every_refusal_has_a_german_text_and_the_parameters_for_it():
    assert faults(file.read_text(encoding="utf-8") for file in (ROOT / "src/zugwerk").rglob("*.py")) == []


def test_a_new_code_and_a_missing_parameter_are_found():
    source = 'class Late(InputError): ...\nLate("Late.", "too-late")\nInputError("Fast.", "too-fast")'
    assert faults([source]) == ["too-fast is raised without seconds", "too-late has no German text"]
