"""From a list as teachers have it to the names that are stored."""

import datetime
import io
import random
import zipfile

import openpyxl
import pytest

from robin_hound.pages.desk.desk import Upload
from robin_hound.templates.files.faults import InputError
from robin_hound.tutor.progress.class_list import LONGEST_NICKNAME, nickname
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.home.class_list.cells import read_table
from robin_hound.web.home.class_list.first_names import Name, readings
from robin_hound.web.home.class_list.newcomers import entries

THREE = ["Anna", "Jörg", "Zoë"]


def read(content, file=""):
    data = content.encode() if isinstance(content, str) else content
    return readings(read_table(Upload(file, len(data), data)))


def stored(way):
    return [entry.name for entry in entries(way.names, [])]


def understood(content, file=""):
    found = read(content, file)
    assert found.is_clear, [stored(way) for way in found.ways]
    return stored(found.ways[0])


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def children(*names):
    return [Learner((str(number),), name) for number, name in enumerate(names)]


@pytest.mark.parametrize(
    "text",
    [
        "Anna\nJörg\nZoë",
        "\r\n Anna \r\n\r\nJo\u0308rg\xa0\r\n\u200eZoë\r\n",
        "Anna, Jörg, Zoë",
        "Anna,Jörg,Zoë,",
        "Anna,\nJörg,\nZoë",
        "Klasse 2b;Anna;3. März 2020\nKlasse 2b;Jörg;S1002\nKlasse 2b;Zoë;zoe@example.org",
        "Anna; Jörg; Zoë",
        "Anna、Jörg，Zoë",
        "Anna\tJörg\tZoë",
        "1. Anna\n2) Jörg\n10 Zoë",
        "1. Anna, 2. Jörg, 3. Zoë",
        "• Anna\n- Jörg (neu)\n* Zoë 03.04.2020",
        "\"Anna\"\n„Jörg“\n'Zoë'",
        '"Anna\nJörg\nZoë',
        "Klasse 2b\nAnna\nJörg\nZoë\nGesamt: 3",
        "Name\nAnna\nJörg\nZoë",
        "Anna, Jörg, Zoë.",
        "Müller, Anna\nKind, Jörg\nvon Berg, Zoë",
        "1. Müller, Anna\n2. Koch, Jörg\n3. Berg, Zoë",
        "Name\nMüller, Anna\nKoch, Jörg\nBerg, Zoë",
        "Name, Vorname\nMüller, Anna\nKoch, Jörg\nBerg, Zoë",
        '"Müller, Anna"\n"Koch, Jörg"\n"Berg, Zoë"',
        "Müller, Anna; Koch, Jörg; Berg, Zoë",
        "1\tMüller, Anna\tw\n2\tKoch, Jörg\tm\n3\tBerg, Zoë\tw",
        "Anna;1.2.2020;weiblich\nJörg;3 March 2020;männlich\nZoë;;weiblich",
        "sep=;\nNr.;Name;Vorname;Geburtstag\n1;Müller;Anna;1.2.2020\n2;Koch;Jörg;\n3;Berg;Zoë;\n;;;",
        "Grundschule am Wald;;\nNachname;Vornamen;Rufname\nMüller;Eva Anna;Anna\nKoch;Jörg;\nBerg;Zoë Marie;Zoë",
        'Student Last Name,Student First Name,Notes\nMiller,Anna,"nuts,\nmilk"\nCook,Jörg,\nHill,Zoë,',
        "Vorname der Mutter\tVorname des Kindes\nEva\tAnna\nIda\tJörg\nUte\tZoë",
        "Vorname\nAnna\nJörg\nVorname\nZoë",
    ],
)
def test_a_list_gives_the_same_names_however_it_is_written(text):
    assert understood(text) == THREE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_excel_saves_them(encoding):
    assert understood("Vorname\tName\r\nAnna\tA\r\nJörg\tB\r\nZoë\tC\r\n".encode(encoding), "2b.txt") == THREE


def test_a_workbook():
    born = datetime.date(2020, 2, 1)
    rows = [[None, number, "Koch", name, born] for number, name in enumerate(THREE)]
    assert understood(workbook(["Klasse 2b"], [], [None, "Nr.", "Name", "Vorname", "geb."], *rows), "2B.XLSX") == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Vorname\nAnna Lena\nMinh Anh\nO'Neil\nJo", ["Anna Lena", "Minh Anh", "O'Neil", "Jo"]),
        ("Leon\nLeon\nleon", ["Leon", "Leon 2", "leon 3"]),
        ("Leon M.\nLeon K\nMia S.", ["Leon M.", "Leon K.", "Mia"]),
        ("Müller, Leon\nMaier, Leon\nKoch, Leon\nKoch, Mia", ["Leon Mü.", "Leon Ma.", "Leon K.", "Mia"]),
        ("Koch, Leon\nKoch, Leon", ["Leon", "Leon 2"]),
        ("序号,姓名,性别\n1,王小明,男\n2,李小明,男\n3,张　伟,男\n4,欧阳娜娜,女", ["王小明", "李小明", "张伟", "娜娜"]),
        ("姓\t名\n王\t子涵\n张\t伟", ["子涵", "张伟"]),
        ("محمد\nप्रिया\nМаша", ["محمد", "प्रिया", "Маша"]),
    ],
)
def test_no_more_of_a_name_is_kept_than_tells_the_children_apart(text, names):
    assert understood(text) == names


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Müller\tAnna\nKoch\tBen", [["Müller", "Koch"], ["Anna", "Ben"]]),
        ("Anna Müller\nBen Koch", [["Müller", "Koch"], ["Anna", "Ben"]]),
        ("Name\nMüller Anna\nKoch Ben", [["Müller", "Koch"], ["Anna", "Ben"]]),
        ("Anna Lena\nBen", [["Anna", "Ben"], ["Anna Lena", "Ben"]]),
        ("Müller, Anna", [["Anna"], ["Müller", "Anna"]]),
        ("1\tMüller\tAnna\t1.2.2020", [["Anna"]]),
        ("Anna, Ben, Cem\nDora, Emil", [["Anna", "Ben", "Cem", "Dora", "Emil"]]),
        ("Anna\nKoch, Ben\nCem", [["Anna", "Ben", "Cem"]]),
        ("Anna Ben Cem", [["Anna", "Ben", "Cem"]]),
        ("Nachname\nKoch\nBerg", [["Koch", "Berg"]]),
        ("王小明\n李子涵", [["小明", "子涵"], ["王小明", "李子涵"]]),
    ],
)
def test_the_teacher_is_asked_where_a_guess_could_store_surnames_or_lose_children(text, choices):
    found = read(text)
    assert not found.is_clear and all(choice in map(stored, found.ways) for choice in choices)


def test_a_line_without_a_first_name_is_told():
    assert read("Name;Vorname\nKoch;Anna\nBerg;").ways[0].left_out == ("Berg",)


def packed(size):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * size)
    return file.getvalue()


REFUSED = [
    ("Jörg".encode("cp1252"), "a.csv", "encoding"),
    ("姓名\n王小明".encode("gbk"), "a.csv", "encoding"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1", "a.xls", "other_file"),
    (b"%PDF-1.4\n\xe2\xe3", "a.pdf", "other_file"),
    (b"<html><td>Anna", "a.xls", "other_file"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1", "locked.xlsx", "workbook"),
    (packed(10), "a.xlsx", "workbook"),
    (packed(6_000_000), "a.xlsx", "too_large"),
    (b"", "", "no_names"),
    (b"Nr,Vorname,Geburtstag\n", "", "no_names"),
    (b"1\n2\n", "", "no_names"),
    (b"Anna\n" * 101, "", "too_many"),
    (b"Anna\n" * 100_000, "", "too_many"),
    (b"Anna," * 100_000, "", "too_many"),
]


@pytest.mark.parametrize(("data", "file", "why"), REFUSED, ids=[why for _, _, why in REFUSED])
def test_a_refusal_names_its_cause(data, file, why):
    with pytest.raises(InputError) as refused:
        read(data, file)
    assert [(fault.message, fault.file) for fault in refused.value.faults] == [(f"class_list.fault.{why}", file)]


def test_a_child_who_signed_up_alone_is_known_despite_their_typing():
    names = [Name("Zoë", "Berg"), Name("Anna-Lena"), Name("Ben", "Koch"), Name("Leon"), Name("Leona")]
    found = entries(names, children("zoe", "ANNA LENA", "ben koch", "Leon A."))
    assert entries([Name("Ida")], [Learner((), "Ida")]) == [("Ida", None, False)]
    assert [each.known_as and each.known_as.nickname for each in found] == [
        *("zoe", "ANNA LENA", "ben koch", "Leon A.", None)
    ]


def test_any_list_gives_different_names_that_fit_and_adds_nobody_twice():
    dice, long = random.Random(23), "Maximilian-Alexander"
    firsts = ["Leon", "leon", "Léon", "Mia", "Anna Lena", "小明", f"{long}-Ferdinand", f"{long}-Friedrich"]
    firsts += [f"{long}-{middle}-{long}" for middle in "AB"]
    surnames = ["", "Mai", "Maier", "Müller", "Muller", "von Berg", "王", "Schmidt-Leutheusser", "Schmidt-Leuthold"]
    for _ in range(150):
        names = [Name(dice.choice(firsts), dice.choice(surnames)) for _ in range(dice.randint(1, 12))]
        given = [entry.name for entry in entries(names, [])]
        assert len({name.casefold() for name in given}) == len(names)
        assert all(name == nickname(name) and len(name) <= LONGEST_NICKNAME for name in given)
        dice.shuffle(names)
        assert all(entry.known_as for entry in entries(names, children(*given))), (names, given)
        more = entries([*names, Name("Ole"), Name("Ida")], children(*given))
        assert sum(not entry.known_as for entry in more) == 2, (names, given)
