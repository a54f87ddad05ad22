"""-k: words, `and`, `or`, `not` and parentheses, which bind as in Python."""

from random import Random

import pytest

from ropegen.errors import InputError
from ropegen.syntax.keywords import keyword_filter


def expression(random, depth=0):
    form = random.choice(["{} and {}", "{} or {}", "not {}", "({})", "word"]) if depth < 4 else "word"
    if form == "word":
        return random.choice("xyz")
    return form.format(expression(random, depth + 1), expression(random, depth + 1))


def test_it_agrees_with_python():
    random = Random(0)
    for _ in range(300):
        text, name = expression(random), "".join(random.sample("xyzw", 2))
        assert keyword_filter(text)(name) == eval(text, {letter: letter in name for letter in "xyz"}), (text, name)


def test_a_word_is_any_part_of_an_id_in_any_case():
    assert keyword_filter("RPE/basic/ and not(bsnd-half)")("rpe/basic/float16-TND-half")
    assert not keyword_filter("RPE/basic/ and not(bsnd-half)")("rpe/basic/float16-BSND-half")


@pytest.mark.parametrize("text", ["a b", "a and", "(a", "a)", "or a", "a,b", "a*", "(" * 10_000])
def test_a_mistake_is_refused(text):
    with pytest.raises(InputError, match="-k"):
        keyword_filter(text)
