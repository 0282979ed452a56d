"""What collect concludes about an expression, against what CMake's generator makes of it."""

import random

import pytest

from support.process import CMAKE, ROOT, run

LEAVES = ("0", "1", "$<CONFIG:release>", "$<CONFIG:Debug,Custom>", "$<BOOL:off>", "$<BOOL:a>", "$<VERSION_LESS:1,2>")


def condition(chance, depth):
    if depth == 0:
        return chance.choice(LEAVES)
    first, second = condition(chance, depth - 1), condition(chance, depth - 1)
    return chance.choice(
        (f"$<NOT:{first}>", f"$<AND:{first},{second}>", f"$<OR:{first},{second}>", f"$<STREQUAL:{first},1>")
    )


def items(chance, depth):
    if depth == 0:
        return f"{chance.choice(('', 'ns::', '-D'))}item{chance.randrange(100)}"
    first, second = items(chance, depth - 1), items(chance, chance.randrange(depth))
    test = condition(chance, chance.randrange(3))
    forms = (f"$<{test}:{first}>", f"$<IF:{test},{first},{second}>", f"$<BUILD_INTERFACE:{first}>", f"{first};{second}")
    return chance.choice(forms)


@pytest.mark.smoke
def test_partial_evaluation_keeps_the_value_and_bounds_the_items(tmp_path):
    chance = random.Random(1)
    expressions = [items(chance, chance.randint(1, 4)) for _ in range(300)]
    (tmp_path / "CMakeLists.txt").write_text(
        f"""
cmake_minimum_required(VERSION 3.24)
project(expressions NONE)
include("{ROOT}/modules/support/Support.cmake")
_hipwright_include(plan/collect/GeneratorExpressions)
function(check text)
  _hipwright_evaluate(evaluated "${{text}}" ? ? Release)
  _hipwright_possible_items(possible "${{text}}")
  _hipwright_certain_items(certain "${{text}}")
  set_property(GLOBAL APPEND_STRING PROPERTY lines "${{text}}|${{evaluated}}|${{possible}}|${{certain}}\\n")
endfunction()
{"".join(f'check("{text}"){chr(10)}' for text in expressions)}
get_property(lines GLOBAL PROPERTY lines)
file(GENERATE OUTPUT results CONTENT "${{lines}}")
"""
    )
    run(CMAKE, "-GNinja", "-S", tmp_path, "-B", tmp_path / "build", "-DCMAKE_BUILD_TYPE=Release")
    for text, line in zip(expressions, (tmp_path / "build" / "results").read_text().splitlines(), strict=True):
        actual, evaluated, possible, certain = ([item for item in part.split(";") if item] for part in line.split("|"))
        assert evaluated == actual, text
        assert set(certain) <= set(actual) <= set(possible), text
