import traceback
from pathlib import Path
from types import CodeType

import pytest

from codebreaker.app import session
from codebreaker.site.bytecode import with_short_lines


def lines(code):
    own = [line for line, *_ in code.co_positions()]
    return [own, *[lines(one) for one in code.co_consts if isinstance(one, CodeType)]]


@pytest.mark.parametrize("module", [session, traceback])
def test_a_short_table_gives_every_instruction_its_line(module):
    code = compile(Path(module.__file__).read_bytes(), "module.py", "exec")
    assert lines(with_short_lines(code, exact=True)) == lines(code)


@pytest.mark.parametrize(("exact", "line"), [(True, 4), (False, 2)])
def test_a_traceback_names_the_line_or_else_the_start_of_its_function(exact, line):
    code = compile("\ndef fail():\n    pegs = 0\n    1 / pegs\nfail()", "module.py", "exec")
    with pytest.raises(ZeroDivisionError) as raised:
        exec(with_short_lines(code, exact=exact), {})
    assert traceback.extract_tb(raised.tb)[-1].lineno == line
