import re

import numpy as np
import pytest
from scipy import special

from bayesbook import Beta, charts, text
from bayesbook.explore import Choice, Explorer, Slider

HILL = charts.density(Beta(2, 2))
COUNT = Slider("Count", 0, 10, 3)


@pytest.mark.parametrize(
    ("sentence", "complaint"),
    [
        (lambda n: "many" if n > 5 else "few", "cannot branch on a control"),
        (lambda n: f"{n}", "functions of bayesbook.text"),
        (lambda n: text.number(special.erf(n)), "cannot use erf"),
        (lambda n: text.number(np.median(n)), "cannot use this call of np.median"),
    ],
)
def test_what_the_browser_cannot_run_is_refused_with_the_remedy(sentence, complaint):
    with pytest.raises(TypeError, match=complaint):
        Explorer(lambda n=COUNT: (HILL, sentence(n))).program()


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"n": 11}, "Count must be a whole number from 0 to 10; got 11"),
        ({"n": 2.5}, "Count must be a whole number from 0 to 10; got 2.5"),
        ({"side": "edge"}, "Side must be one of .*; got 'edge'"),
        ({"m": 1}, "a setting must be one of .*; got 'm'"),
    ],
)
def test_a_setting_outside_its_control_is_refused(changes, complaint):
    explorer = Explorer(lambda n=COUNT, side=Choice("Side", {"Heads": 1, "Tails": 0}): (HILL, ""))
    with pytest.raises(ValueError, match=complaint):
        explorer.run(changes)


def test_a_shared_step_is_written_once():
    def twice(n=COUNT):
        return HILL, f"{text.fixed(np.sqrt(n))} and {text.fixed(np.sqrt(n) + 1)}"

    assert Explorer(twice).program().count("Math.sqrt") == 1


def test_a_step_that_only_a_download_needs_waits_for_it():
    def recorded(n=COUNT):
        plot, roots = charts.density(Beta(2, 2)), np.sqrt(n + np.arange(3))
        plot.record("point", x=roots, y=roots)
        return plot, ""

    program = Explorer(recorded).program()
    assert re.search(r"\?\?=[^;]*;i<r\.length;i\+\+\)r\[i\]=Math\.sqrt", program)
