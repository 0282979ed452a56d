"""The generator quotes an expression that it does not know, which lets Hipwright stop it with a message."""

from support.internals import MARKS

pytestmark = MARKS


def test_the_text_is_shown_only_where_the_condition_holds(project):
    body = """
    _hipwright_generator_error(error "$<CONFIG:Debug>" "this is the reason")
    file(GENERATE OUTPUT result CONTENT "${error}")
    """
    project.lists(body, enable="")
    project.configure("-DCMAKE_BUILD_TYPE=Release")
    project.configure_fails("Hipwright: this is the reason", "-DCMAKE_BUILD_TYPE=Debug")
