import ast
import doctest
import re
import subprocess
import sysconfig
from importlib.metadata import files, version
from pathlib import Path

import pytest

import tilebase

PROJECT = Path(__file__).parents[2]
PACKAGE = Path(tilebase.__file__).parent


@pytest.mark.parametrize("tool", ["lookup", "gendb"])
def test_the_tools_come_with_the_module(tool):
    printed = subprocess.check_output(
        [Path(sysconfig.get_path("scripts")) / tool, "--version"], text=True
    )
    assert tilebase.__version__ in printed
    assert tilebase.__version__ == version("tilebase")


def defaults_of(function):
    values = function.args.defaults + function.args.kw_defaults
    return [value and ast.literal_eval(value) for value in values]


def test_the_stubs_match_the_module():
    assert (PACKAGE / "py.typed").exists()
    stubs = [
        node
        for node in ast.parse((PACKAGE / "_core.pyi").read_text()).body
        if isinstance(node, ast.FunctionDef)
    ]
    assert {stub.name for stub in stubs} == {name for name in dir(tilebase._core) if name[0] != "_"}
    for stub in stubs:
        signature, _, docstring = getattr(tilebase, stub.name).__doc__.partition("\n\n")
        real = ast.parse(f"def {signature}: ...").body[0]
        for kind in ("args", "kwonlyargs"):
            assert [a.arg for a in getattr(stub.args, kind)] == [
                a.arg for a in getattr(real.args, kind)
            ]
        if "Literal" not in ast.unparse(stub):  # An overload for one value of as_array.
            assert defaults_of(stub) == defaults_of(real), stub.name
        assert docstring


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_manual(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (PROJECT / page).read_text(), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0
    assert attempted > 0


def test_the_wheel_needs_only_the_runtimes_and_exports_only_its_module():
    scripts = Path(sysconfig.get_path("scripts"))
    for binary in (tilebase._core.__file__, scripts / "lookup", scripts / "gendb"):
        dynamic = subprocess.check_output(["readelf", "--dynamic", binary], text=True)
        for needed in re.findall(r"NEEDED.*\[(.*)\]", dynamic):
            assert re.match(r"lib(c|m|stdc\+\+|gcc_s)\.so|ld-linux", needed)
    symbols = subprocess.check_output(["nm", "-Dj", "--defined-only", tilebase._core.__file__])
    assert symbols.split() == [b"PyInit__core"]


def test_the_wheel_carries_the_notices():
    notices = {f.stem: f.read_text() for f in files("tilebase") if "licenses" in f.parts}
    for name in ("zstd", "CLI11", "libcsv", "RapidJSON", "LGPL-2.1", "nanobind", "robin-map"):
        assert "Copyright" in notices[name]
