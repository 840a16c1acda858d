import csv
import io

import pytest

from framing.errors import FramingError
from framing.report.charts import chart
from framing.report.tables import Estimate, Table, render_tables

TABLE = Table(
    "Scores_1",
    ["system", "n", "rate"],
    [["=SUM(A1)", 3, Estimate(0.25, -0.1, 0.5)], ["[a]|b_c & <i>\x1b[2J", 12, None]],
    ["100% ours"],
)


def test_text_lines_up_and_drops_control_characters():
    lines = render_tables([TABLE], "text").splitlines()
    assert lines[3].endswith(" 3  .250 [-.100, .500]")
    assert lines[1].index("rate") == lines[3].index(".250")
    assert "\x1b" not in lines[4]


def test_markdown_escapes_text_but_not_intervals():
    text = render_tables([TABLE], "markdown")
    assert r"| \[a\]\|b\_c \& \<i\>" in text
    assert "| .250 [-.100, .500] |" in text


def test_latex_uses_booktabs_and_escapes():
    text = render_tables([TABLE], "latex")
    assert r"\caption{Scores\_1.}" in text and r"100\% ours" in text
    assert r"{[}a{]}\textbar{}b\_c \& \textless{}i" in text
    assert all(rule in text for rule in (r"\toprule", r"\midrule", r"\bottomrule"))


def test_csv_is_one_rectangle_whose_formulas_stay_text():
    other = Table("Other", ["system", "gap"], [["x", -0.123456]])
    rows = list(csv.DictReader(io.StringIO(render_tables([TABLE, other], "csv"))))
    assert (rows[0]["system"], rows[0]["rate low"]) == ("'=SUM(A1)", "-0.1")
    assert (rows[2]["table"], rows[2]["gap"]) == ("Other", "-0.123456")
    assert rows[3]["note"] == "100% ours"


def test_chart_is_reproducible_and_takes_any_label(tmp_path):
    for name in ("a.svg", "b.svg"):
        with chart(tmp_path / name, 2, 2) as figure:
            figure.subplots().set_title(r"$\nosuch$ <b>")
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()


def test_chart_names_the_formats_it_draws(tmp_path):
    with pytest.raises(FramingError, match=r"\.svg or \.png"), chart(tmp_path / "a.gif", 2, 2):
        pass
