from io import BytesIO

from pypdf import PdfReader

from bayesbook import Beta, charts
from bayesbook.charts import sheets


def test_a_pdf_with_several_fonts_is_the_same_each_time_and_keeps_its_words():
    plot = charts.density(Beta(2, 3))
    plot.text(0.5, 1, "Heavy", bold=True)
    [pdf] = {sheets.pdf(sheets.svg([plot.svg()])) for _ in range(8)}
    assert "Heavy" in PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_a_plot_is_a_valid_altair_chart():
    assert charts.density(Beta(2, 3)).chart().to_dict(validate=True)["layer"]
