import pytest
from hypothesis import given
from hypothesis import strategies as st

from crownanchor import InputError
from crownanchor.printing.lengths import read_length


@pytest.mark.parametrize(
    ("typed", "millimetres"),
    [
        *(("400mm", 400), ("40 cm", 400), ("16in", 406.4), ("15,5cm", 155), (" 0.4 M ", 400)),
        *(('16"', 406.4), ("16 inches", 406.4), ("5/8in", 15.875), ("1 1/2 in", 38.1)),
        *(("¾ inch", 19.05), ("1½in", 38.1), ("2 ft", 609.6), ("40\u00a0centimetres", 400)),
        *(("1,200mm", 1200), ("1,250m", 1250), (".5m", 500), ("400", 400), (16, 16)),
        *(("5mm", 5), ("3m", 3000), ("0,5cm", 5), (12.5, 12.5)),
    ],
)
def test_lengths_are_read_as_people_type_them(typed, millimetres):
    assert read_length(typed, "The size") == pytest.approx(millimetres)


@pytest.mark.parametrize(
    "typed",
    ["4.9mm", "3.001m", "0", "-40cm", 0, float("nan"), float("inf"), 10**5000],
    ids=lambda _: "",
)
def test_absurd_sizes_are_refused_with_the_range(typed):
    with pytest.raises(InputError, match="from 5 mm to 3 m"):
        read_length(typed, "The size")


@pytest.mark.parametrize(
    "typed", ["", "big", "cm", "40 kg", "1e3", "40x30cm", "1/0in", "4.0.0", "9" * 99, True, [4]]
)
def test_what_is_no_length_is_refused_with_examples(typed):
    with pytest.raises(InputError, match="400mm, 40 cm or 16in"):
        read_length(typed, "The size")


@given(st.text("0123456789.,/ -½cmin\"'²٣", max_size=12))
def test_any_text_is_a_length_in_range_or_is_refused(typed):
    try:
        length = read_length(typed, "The size")
    except InputError:
        return
    assert 5 <= length <= 3000
