from xml.etree import ElementTree

import pytest

from bayesbook import charts


@pytest.mark.parametrize(
    ("share", "label"), [(0.75, "75%"), (0.999, "99.9%"), (0.9999, ">99.9%"), (1, "100%")]
)
def test_a_wheel_reads_as_certain_only_if_it_is(share, label):
    assert label in ElementTree.fromstring(charts.wheels({"After": share}).svg()).itertext()
