"""Files that are easy to misread, each with its right answer as "N: item count; item count".

A case is (file, options, answer). The file is a name in faults/, or (name, text). An answer that
starts with "stop" is that of the first command offered; the run itself must refuse.
"""

from pathlib import Path

SHOP = "4: tea 3; scone 2; jam 2; scone+tea 2"
BASKETS = [["tea", "scone"], ["tea", "scone", "jam"], ["jam"], ["tea"]]
TWO = "2: tea 2; scone 2; scone+tea 2"
BY_DAY = "stop 4: tea 2; scone 2; jam 1; bread 1; scone+tea 2"
FILLED = "stop 3: tea 2; scone 2; jam 2; scone+tea 2"
COUNTED = "stop 4: Tea 4; Scone 3; Jam 1"
POSITIONS = {"basket": "1", "item": "2"}
ID_FIRST = {"layout": "baskets", "basket": "1"}
ARFF = "% Weka\n@RELATION 'a shop'\n\n"
ARFF_FLAGS = ARFF + "".join(f"@attribute {item} {{0, 1}}\n" for item in ("tea", "scone", "jam"))
ORANGE = "3: colour=red 2; colour=blue 1; size=big 2; size=small 1"


def csv(text):
    return "data.csv", text


def lists(*cells):
    quoted = (cell.replace('"', '""') for cell in cells)
    return csv("order_id,items\n" + "".join(f'{n},"{cell}"\n' for n, cell in enumerate(quoted)))


CASES = {
    "two items a line": ("two_items.csv", {}, "stop 4: bread 3; jam 2; milk 2; tea 1"),
    "two items a line, sorted": (
        csv("ale,nuts\nale,pie\nnuts,pie\nnuts,rum\n"),
        {},
        "stop 4: ale 2; nuts 3; pie 2; rum 1",
    ),
    "two numbered items a line": (
        csv("a1,b2\na1,c3\nb2,d4\nc3,b2\n"),
        {},
        "stop 4: a1 2; b2 3; c3 2; d4 1",
    ),
    "receipts by day": ("daily_receipts.csv", {}, BY_DAY),
    "receipts by day, with times": (
        csv(
            "when;ticket;sku\n1.3.2026 9:00;1;tea\n1.3.2026 9:01;1;scone\n1.3.2026 9:30;2;jam\n"
            "2.3.2026 8:00;1;bread\n2.3.2026 8:10;2;tea\n2.3.2026 8:10;2;scone\n"
        ),
        {},
        "stop 5: tea 2; scone 2; jam 1; bread 1",
    ),
    "receipts by till": (
        csv("till,receipt,item\nA,1,tea\nA,1,scone\nA,2,jam\nB,1,bread\nB,2,tea\nB,2,scone\n"),
        {},
        BY_DAY,
    ),
    "orders that ship over days": (
        csv(
            "order_id,order_date,ship_date,item\n1,2026-01-01,2026-01-02,tea\n1,2026-01-01,2026-01-05,scone\n"
            "2,2026-01-02,2026-01-03,tea\n2,2026-01-02,2026-01-04,scone\n"
        ),
        {},
        TWO,
    ),
    "no header": ("no_header.csv", POSITIONS, "3: milk 1; bread 2; tea 2"),
    "no header, names": (
        csv("ann,milk\nbob,bread\nbob,tea\n"),
        POSITIONS,
        "2: milk 1; bread 1; tea 1",
    ),
    "no header, dates": (
        csv("7;1.3.2026;milk\n8;1.3.2026;tea\n8;1.3.2026;bun\n"),
        {"basket": "1", "item": "3"},
        "2: milk 1; bun 1; tea 1",
    ),
    "a header, and positions": (
        csv("Kunde,Ware\nann,milk\nbob,tea\n"),
        POSITIONS,
        "2: milk 1; tea 1",
    ),
    "arff": ("shop.arff", {}, SHOP),
    "arff, sparse": (
        ("a.arff", ARFF_FLAGS + "@data\n{0 1,1 1}\n{0 1, 1 1, 2 1}\n{2 1}\n{0 1}\n{}\n"),
        {},
        "5" + SHOP[1:],
    ),
    "arff, nominal": (
        (
            "a.txt",
            ARFF
            + "@attribute sky {sun,'thin cloud'}\n@attribute play {yes,no}\n@data\nsun,yes\n'thin cloud',?\n",
        ),
        {},
        "2: sky=sun 1; sky=thin cloud 1; play=yes 1",
    ),
    "arff, only true": (
        (
            "a.arff",
            ARFF + "@attribute tea { t}\n@attribute 'ice cream' { t}\n@data\nt,?\n?,?\nt,t\n",
        ),
        {},
        "3: tea 2; ice cream 1",
    ),
    "spmf": ("spmf.txt", {}, SHOP),
    "spmf, with late names": (
        (
            "a.dat",
            "@CONVERTED_FROM_ARFF\r\n@ITEM=1=sky=sun\r\n1 2\r\n# so\r\n@ITEM=2=ice cream\r\n2 3\r\n",
        ),
        {},
        "2: sky=sun 1; ice cream 2; 3 1",
    ),
    "spmf, with comments": (("a.txt", "# by hand\n% also\n1 2\n2\n"), {}, "2: 1 1; 2 2"),
    "orange": ("orange.tab", {"layout": "categorical"}, ORANGE),
    "orange, with no roles": (
        ("a.tab", "colour\tsize\nred blue\tdiscrete\n\t\nred\tbig\nred\tsmall\nblue\tbig\n"),
        {},
        ORANGE,
    ),
    "orange, as tsv": (
        ("a.tsv", "colour\tsize\nd\td\nmeta\tclass\nred\tbig\nred\tsmall\nblue\tbig\n"),
        {},
        ORANGE,
    ),
    "a long .dat": ("long.dat", {}, "4: tea 4; scone 3; jam 1"),
    "a long .dat, spaces": (("a.dat", "1 tea\n1 scone\n2 tea\n2 scone\n"), {}, "stop " + TWO),
    "a long .dat, tabs": (("a.dat", "1\t70\n1\t80\n2\t70\n3\t70\n"), {}, "stop 3: 70 3; 80 1"),
    "a long .dat, header": (("a.dat", "order,item\n1,tea\n1,scone\n2,tea\n2,scone\n"), {}, TWO),
    "numpy lists": ("numpy_lists.csv", {}, SHOP),
    "sets": ("empty_set.csv", {}, "4: tea 3; scone 1"),
    "tuples": (
        lists("('tea', 'scone')", "('tea', 'scone', 'jam')", "('jam',)", "('tea', None)"),
        {},
        SHOP,
    ),
    "numpy scalars": (
        lists("[np.str_('a, b'), np.str_('c')]", "frozenset({'c'})", "()", "nan"),
        {},
        "4: a, b 1; c 2",
    ),
    "numpy numbers": (
        lists("[ 1 20\n  3]", "[1. 3.]", "array([20], dtype=int8)"),
        {},
        "3: 1 2; 20 2; 3 2",
    ),
    "escapes": (
        lists(
            r"""["O'Neil", '12" pan', 'it\'s "it"']""",
            r"['a\\b' nan 'caf\xe9']",
            r'["caf\u00e9", null]',
        ),
        {},
        """3: O'Neil 1; 12" pan 1; it's "it" 1; a\\b 1; café 2""",
    ),
    "database arrays": (lists('{7 up,"a,b",NULL}', "[7 up, c]", "{}"), {}, "3: 7 up 2; a,b 1; c 1"),
    "a list a line": (
        csv("['tea', 'scone']\n['tea', 'scone', 'jam']\n['jam']\n['tea']\n"),
        {},
        SHOP,
    ),
    "lists under one id": (
        csv("order,items\n1,\"['tea']\"\n1,\"['scone']\"\n2,\"['tea', 'scone']\"\n"),
        {},
        TWO,
    ),
    "a repeated row": ("repeated_row.csv", {}, "3: b 3; a 2; c 2"),
    "lists under a repeated id": (
        csv("order,items\n1,a|b\n2,b|c\n2,a\n"),
        {},
        "stop 2: a 2; b 2; c 1",
    ),
    "lists with spaces": (
        csv("order,items\n1,tea scone\n2,scone tea\n3,tea\n"),
        {},
        "stop 3: tea 3; scone 2",
    ),
    "mostly single items": (lists("a", "b", "a", "c", "a,b"), {}, "5: a 3; b 2; c 1"),
    "names with commas": (
        csv('order,item\n1,"Milk, whole"\n1,"Milk, skim"\n2,"Milk, whole"\n'),
        {},
        "2: Milk, whole 2; Milk, skim 1",
    ),
    "quantities": ("quantities.csv", {}, COUNTED),
    "quantities after": (
        lists("Tea x2; Scone", "Tea; Scone", "Tea; Scone x 3", "Jam; Tea"),
        {},
        COUNTED,
    ),
    "quantities in brackets": (
        csv("Tea (2),Scone\nTea,Scone\nScone (3),Tea\nJam,Tea,Tea\n"),
        {},
        COUNTED,
    ),
    "sizes are no quantities": (
        csv("order,item\n1,2 x 4 plank\n1,7 Up\n2,7 Up\n"),
        {},
        "2: 2 x 4 plank 1; 7 Up 2",
    ),
    "R's padding": ("r_padding.csv", {}, SHOP),
    "R's padding, row names": (
        csv('"","Item1","Item2"\n"1","tea","NA"\n"2","tea",NA\n"3",NA,NA\n'),
        {},
        "3: tea 2; NA 1",
    ),
    "R's missing items": (
        csv('"order";"item"\n1;"tea"\n2;NA\nNA;"bun"\n1;"NA"\n'),
        {},
        "2: tea 1; NA 1",
    ),
    "bare padding": (
        csv("tea,scone,NA\ntea,scone,jam\njam,NA,NA\ntea,NA,NA\n"),
        {"layout": "baskets"},
        "stop " + SHOP,
    ),
    "one name twice": ("same_name.csv", {}, "4: tea 3; tinned (column 1) 1; tinned (column 2) 2"),
    "one name in two cases": (
        csv("Tea,tea,jam\n1,0,1\n0,1,1\n0,1,0\n"),
        {},
        "3: Tea 1; tea 2; jam 2",
    ),
    "one attribute twice": (
        csv("size,size\nbig,big\nbig,small\n"),
        {"layout": "categorical"},
        "2: size (column 1)=big 2; size (column 2)=big 1; size (column 2)=small 1",
    ),
    "comments": ("commented.csv", {}, "5: milk 3; bread 3; eggs 3"),
    "a title over flags": (csv("Till 3\nJune\ntea,scone\n1,1\n1,1\n"), {}, TWO),
    "comments over a long table": (
        csv("# Columns: order_id, item\n#\norder_id,item\n1,tea\n1,scone\n2,tea\n2,scone\n"),
        {},
        TWO,
    ),
    "a header as a comment": (csv("# order,item\n1,tea\n1,scone\n2,tea\n2,scone\n"), {}, TWO),
    "flags with spaces": (
        ("a.dat", "1 1 0\n1 0 0\n0 1 1\n"),
        {},
        "stop 3: column1 2; column2 2; column3 1",
    ),
    "ids once": ("fill_down.csv", {}, FILLED),
    "ids once, named": ("fill_down.csv", {"basket": "order_id", "item": "product"}, FILLED),
    "ids on rows of their own": (
        csv("order,item\n1,\n,tea\n,scone\n,jam\n2,\n,tea\n,scone\n,Total\n3,\n,jam\n"),
        {},
        FILLED,
    ),
    "a stray row with no id": (csv("basket,item\n1,A\n1,\n2,\n,A\n"), {}, "2: A 1"),
    "a heading": ("heading.csv", {"header_line": 1}, "4: bread 3; ham 2; tea 2; eggs 1"),
    "a heading of two lines": (
        csv("Shop\nMay, 2026\n\ntea,scone\nscone,tea,tea\n"),
        {"header_line": 2},
        TWO,
    ),
    "a padded heading": (
        csv("Shop,,\ntea,scone,\nscone,tea,tea\n"),
        {"header_line": 1, "layout": "baskets"},
        TWO,
    ),
    "id first": ("id_first.csv", ID_FIRST, "5: 7 3; 15 3; 1 2; 44 1; 8 1"),
    "id first, untold": ("id_first.csv", {}, "stop 5: 7 3; 15 3; 1 2; 44 1; 8 1"),
    "id first, with a header": (
        csv("TID,Items\nT1,tea,scone\nT2,tea,scone,jam\nT3,jam\nT4,tea\n"),
        {},
        "stop " + SHOP,
    ),
    "id first, with spaces": (
        ("a.dat", "t1  tea scone\nt2 tea scone jam\nt3 jam\nt4 tea\n"),
        ID_FIRST,
        SHOP,
    ),
    "id first, short rows": (
        csv("Customer,Item1,Item2,Item3\nAnn,tea,scone\nBo,tea,scone,jam\nCy,jam\nDi,tea\n"),
        {},
        SHOP,
    ),
    "a footer": ("footer.csv", {}, TWO),
    "a padded footer": (
        csv("order,item,n\n1,tea,1\n1,scone,1\n2,tea,1\n2,scone,1\n,,\nChecked by: Ann,,\n"),
        {},
        TWO,
    ),
    "psql's footer": (csv("order|item\n1|tea\n1|scone\n2|tea\n2|scone\n(4 rows)\n"), {}, TWO),
    "subtotals": (
        csv("order,item,n\n1,tea,1\n1,scone,1\n1 Total,,2\n2,tea,1\n2,scone,1\n2 Total,,2\n"),
        {},
        TWO,
    ),
    "a footer under baskets": (csv("tea,scone\nscone,tea,tea\n\nTotal: 2\nPage 1 of 1\n"), {}, TWO),
    "a product called Total": (
        csv("tea,Total\nTotal\n"),
        {"layout": "baskets"},
        "2: tea 1; Total 2",
    ),
    "ratings": ("ratings.dat", {"delimiter": "::"}, "3: 501 3; 502 2"),
    "two bars": (
        csv("order||item\n1||tea\n1||scone\n2||tea\n2||scone\n"),
        {"delimiter": "||"},
        TWO,
    ),
    "two colons, in baskets": (csv("tea::scone\nscone::tea::tea\n"), {}, TWO),
    "nested": (
        "nested.jsonl",
        {"basket": "ecommerce.transaction_id", "item": "items.item_name"},
        "2: tea 2; scone 1",
    ),
    "nested twice": (
        (
            "a.jsonl",
            '{"o": {"k": {"id": 1}, "lines": [{"p": {"sku": "tea"}}, {"p": {"sku": "scone"}}]}}\n'
            '{"o": {"k": {"id": 1}, "lines": [{"p": {"sku": "jam"}}]}}\n',
        ),
        {"basket": "o.k.id", "item": "o.lines.p.sku"},
        "1: tea 1; scone 1; jam 1",
    ),
    "nested in rows": (
        ("a.jsonl", '{"order": 1, "line": {"sku": "tea"}}\n{"order": 1, "line": {"sku": "jam"}}\n'),
        {"item": "line.sku"},
        "1: tea 1; jam 1",
    ),
    "some quantities": (
        "some_quantities.csv",
        {},
        "stop 6: tea 4; scone 3; jam 3; bun 3; pie 3; egg 2",
    ),
    "quantities beside an id": (
        csv("order_id,tea,scone,jam\n1,2,1,\n2,1,3,1\n3,,,2\n4,1,,\n"),
        {},
        "stop " + SHOP,
    ),
    "a late quantity": (
        csv("tea,scone\n" + "1,0\n" * 1500 + "0,2\n"),
        {},
        "stop 1501: tea 1500; scone 1",
    ),
    "a shop's export": ("shop_export.csv", {}, "stop " + TWO),
    "a till's export": (
        csv(
            "Sale,Cashier,Product Qty,Product Label\nS1,Ann,1,tea\nS1,Ann,2,scone\nS2,Ann,1,tea\nS2,Ann,1,scone\n"
        ),
        {},
        "stop " + TWO,
    ),
    "an empty id column": (
        csv("Name,Receipt,Item\n#1,,tea\n#1,,scone\n#2,,tea\n#2,,scone\n"),
        {},
        "stop " + TWO,
    ),
    "padded by pandas": ("padded.csv", {}, "stop 4: tea 4; scone 2; jam 2"),
    "padded, with an index": (
        csv(",0,1,2\n0,tea,scone,\n1,scone,tea,jam\n2,jam,,\n3,tea,,\n"),
        {},
        "stop " + SHOP,
    ),
    "padded by R": (csv("V1,V2,V3\ntea,scone,\nscone,tea,jam\njam,,\ntea,,\n"), {}, "stop " + SHOP),
    "customer and day": ("customer_day.csv", {}, "stop 3: 471 2; 472 1; 473 1"),
    "customer and day, other names": (
        csv(
            "Kunde;Datum;Artikel\n1;1.3.2026;tea\n1;1.3.2026;scone\n1;2.3.2026;jam\n2;1.3.2026;tea\n"
        ),
        {},
        "stop 3: tea 2; scone 1; jam 1",
    ),
    "visits": (
        csv("visit_date,member,product\n2026-03-01,a,tea\n2026-03-02,a,jam\n2026-03-01,b,tea\n"),
        {},
        "stop 3: tea 2; jam 1",
    ),
    "an empty column": ("empty_column.csv", {"basket": "1", "item": "3"}, "3: tea 3; scone 2"),
    "an empty first column": (
        csv(",order,item\n,1,tea\n,1,scone\n,2,tea\n,2,scone\n"),
        {"basket": "2", "item": "3"},
        TWO,
    ),
    "an empty column, no header": (
        csv("1,,tea,5\n1,,scone,5\n2,,tea,6\n2,,scone,6\n"),
        {"basket": "1", "item": "3"},
        TWO,
    ),
    "times in JSON": (
        ("a.jsonl", '{"basket": 1, "item": "10:30"}\n{"basket": 1, "item": "10:30:00"}\n'),
        {},
        "1: 10:30 1; 10:30:00 1",
    ),
    "UUIDs in JSON lists": (
        (
            "a.jsonl",
            '{"items": ["A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"]}\n',
        ),
        {},
        "1: A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11 1; a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 1",
    ),
    "long ids in JSON": (
        (
            "a.jsonl",
            '{"basket": 89014103211118510720, "item": "a"}\n{"basket": 89014103211118510721, "item": "a"}\n',
        ),
        {},
        "2: a 2",
    ),
    "an envelope with a count": (
        (
            "a.json",
            '{"count": 2, "orders": [{"items": ["tea", "scone"]}, {"items": ["tea", "scone"]}]}',
        ),
        {},
        TWO,
    ),
    "a header of two lines": (
        csv('"Order\nID",item\r\n1,tea\r\n1,scone\r\n2,tea\r\n2,scone\r\n'),
        {},
        TWO,
    ),
    "a cell of two lines": (
        csv('order,item,note\n1,tea,"a\nb"\n1,scone,\n2,tea,\n2,scone,"c,\n""d"""\n'),
        {},
        TWO,
    ),
    "mixed line ends": (csv("order,item\n1,tea\r\n1,scone\n2,tea\r2,scone\r\n"), {}, TWO),
    "joined files": (
        csv("\ufefforder,item\n1,tea\n1,scone\n\ufefforder,item\n2,tea\n2,scone\nTotal,\n"),
        {},
        TWO,
    ),
    "windows-1252": (
        ("a.csv", "order,item\n1,5€\n1,café\n".encode("cp1252")),
        {"encoding": "cp1252"},
        "1: 5€ 1; café 1",
    ),
    "utf-16": (
        ("a.csv", "order,item\r\n1,5€\r\n1,茶\r\n".encode("utf-16")),
        {"encoding": "utf-16"},
        "1: 5€ 1; 茶 1",
    ),
    "pandas' arrays": (
        lists(*(f"<ArrowStringArray>\n{x}\nLength: {len(x)}, dtype: str" for x in BASKETS)),
        {},
        SHOP,
    ),
    "pandas' categories": (
        lists(*(f"{x}\nCategories (3, str): ['jam', 'scone', 'tea']" for x in BASKETS)),
        {},
        SHOP,
    ),
    "R's empty vector": (
        lists('c("tea", "jam")', "character(0)", 'c("tea")'),
        {},
        "3: tea 2; jam 1",
    ),
    "pages as the last baskets": (
        csv("Home,Page 1\nPage 1,Page 2,Cart\nPage 2,Home\nPage 1,Cart\n"),
        {"layout": "baskets"},
        "4: Home 2; Page 1 3; Page 2 2; Cart 2",
    ),
    "pages as the last rows": (
        csv("page,session\nHome,1\nPage 1,1\nHome,2\nPage 1,2\nPage 2,2\n"),
        {"basket": "session", "item": "page"},
        "2: Home 2; Page 1 2; Page 2 1",
    ),
    "a last record with a gap": (
        csv("colour,size\nred,big\nblue,big\ndark red,\n"),
        {"layout": "categorical"},
        "3: colour=red 1; colour=blue 1; colour=dark red 1; size=big 2",
    ),
    "a last customer with nothing": (
        csv("customer,tea,jam\nAnn,x,\nBob,x,x\nMary Jo,,\n"),
        {"layout": "onehot", "basket": "customer"},
        "3: tea 2; jam 1",
    ),
    "total as an attribute": (
        csv("loss,n\npartial,1\nnone,2\ntotal,1\n"),
        {"layout": "categorical"},
        "3: loss=partial 1; loss=none 1; loss=total 1; n=1 2; n=2 1",
    ),
    **{
        f"{name} in the last basket": (
            csv(f"milk,tea\nmilk\ntea,jam,milk\n{name},milk\n"),
            {},
            f"4: milk 4; tea 2; jam 1; {name} 1",
        )
        for name in ("Copyright Law", "12 Lines Notebook", "45 Records", "# 2 pencil")
    },
    "ids like comments": (csv("order,item\n# 1,tea\n# 1,jam\n# 2,tea\n"), {}, "2: tea 2; jam 1"),
    "flags called X and Y": (csv("X,Y\n1,0\n1,1\n0,1\n"), {"layout": "onehot"}, "3: X 2; Y 2"),
    "flags called X and Y, with ids": (csv("TID,X,Y\n1,1,0\n2,1,1\n3,0,1\n"), {}, "3: X 2; Y 2"),
    "numbered flags": (csv("101,102\n1,2\n0,1\n0,0\n"), {"layout": "onehot"}, "3: 101 1; 102 2"),
    "attributes of one letter": (
        csv("a,b\nx,y\nx,w\n"),
        {"layout": "categorical"},
        "2: a=x 2; b=y 1; b=w 1",
    ),
    "numbered questions": (
        csv("Q1,Q2\n1,2\n1,3\n"),
        {"layout": "categorical"},
        "2: Q1=1 2; Q2=2 1; Q2=3 1",
    ),
    "flags from NumPy": (csv("# tea,jam,bun\n1,0,1\n1,1,0\n0,1,1\n"), {}, "3: tea 2; jam 2; bun 2"),
    "dates with milliseconds": (
        csv("order,item,d\n1,tea,30/12/2025 10:00:00.000\n2,jam,02/01/2026 10:00:00.250\n"),
        {"where": "d >= '01/01/2026'"},
        "1: jam 1",
    ),
    **{
        f"receipts by {name}": (
            csv(
                f"{name},receipt,item,report_date\n{a},1,tea,2026-04-01\n{a},1,jam,2026-04-01\n{b},1,tea,2026-04-01\n{b},2,tea,2026-04-01\n"
            ),
            {},
            "stop 3: tea 3; jam 1",
        )
        for name, a, b in [
            ("date", "2026-03-01", "2026-03-02"),
            ("year", 2025, 2026),
            ("location", "A", "B"),
        ]
    },
    "receipts in German": (
        csv("Bon;Datum;Artikel\n1;01.03.2026;Tee\n1;01.03.2026;Brot\n1;02.03.2026;Ei\n"),
        {},
        "stop 2: Tee 1; Brot 1; Ei 1",
    ),
    **{
        f"a {name} for each line": (
            csv(f"order,item,{name}\n1,tea,{a}\n1,scone,{b}\n2,tea,{a}\n2,scone,{b}\n"),
            {},
            TWO,
        )
        for name, a, b in [
            ("pos", 1, 2),
            ("updated_by", "Ann", "Bo"),
            ("version", "1.2.3", "1.2.4"),
            ("ship_date", "2026-03-01", "2026-03-02"),
            ("location", "A", "B"),
        ]
    },
    "visits past midnight": (
        csv(
            "session,item,date\n1,tea,2026-03-01 23:59\n1,scone,2026-03-02 00:01\n2,tea,2026-03-02 09:00\n2,scone,2026-03-02 09:01\n"
        ),
        {},
        TWO,
    ),
    **{
        f"a total called {word}": (
            csv(f"order,item,n\n1,tea,1\n1,scone,1\n1 {word},,2\n2,tea,1\n2,scone,1\n{word},,4\n"),
            {},
            TWO,
        )
        for word in ("Ergebnis", "Totale", "Итого", "Razem", "合計")
    },
    "an underlined header": (
        csv("order,item\n-----,----\n1,tea\n1,scone\n2,tea\n2,scone\n"),
        {},
        TWO,
    ),
    **{
        f"quantities like {two}": (
            lists(f"{two};Scone", f"Tea;{two.replace('Tea', 'Scone')}", "Tea"),
            {},
            "stop 3: Tea 3; Scone 2",
        )
        for two in ("Tea*2", "2xTea", "Tea - 2", "2 Stk. Tea")
    },
    **{
        f"padding with {word}": (
            csv(f"Item1,Item2,Item3\ntea,jam,{word}\ntea,{word},{word}\njam,bun,tea\n"),
            {},
            "stop 3: tea 3; jam 2; bun 1",
        )
        for word in ("n/a", "\\N", "0")
    },
    "ids once, one of them again": (
        csv("order,item\n1,tea\n,jam\n2,tea\n3,tea\n,jam\n1,bun\n"),
        {},
        "stop 3: tea 3; jam 2; bun 1",
    ),
    "ids and days once": (
        csv("date,order,item\n2026-03-01,1,tea\n,,jam\n2026-03-02,2,bun\n,,tea\n"),
        {},
        "stop 2: tea 2; jam 1; bun 1",
    ),
    "ids once, in German": (
        csv("Bestellung;Artikel;Menge\n1;Tee;1\n;Brot;1\n2;Tee;2\n;Brot;1\n3;Ei;1\n"),
        {},
        "stop 3: Tee 2; Brot 2; Ei 1",
    ),
    "an id and a colon": (
        csv("1: tea, jam\n2: tea\n3: jam, bun, tea\n4: tea, bun\n"),
        {},
        "stop 4: tea 4; jam 2; bun 2",
    ),
    "films with years": (
        csv("Dune,Up (2009)\nDune (1984),Dune,Up (2009)\nDune (1984)\n"),
        {},
        "3: Dune 2; Dune (1984) 2; Up (2009) 2",
    ),
    "answers": (csv("q1=1,q2=2\nq1=2,q2=2,q3=1\nq2=2\n"), {}, "3: q1=1 1; q1=2 1; q2=2 3; q3=1 1"),
    "planks": (
        csv("order,item\n1,Plank 2 x 4\n1,Plank 2 x 6\n2,Plank 2 x 4\n"),
        {},
        "2: Plank 2 x 4 2; Plank 2 x 6 1",
    ),
    "ranges as items": (
        csv('order,item\n1,"(0, 10]"\n1,"(10, 20]"\n2,"(0, 10]"\n'),
        {"layout": "long"},
        "2: (0, 10] 2; (10, 20] 1",
    ),
    "a first item with a digit": (
        csv("7up,chips\n7up,nuts,chips\n7up\n"),
        {},
        "3: 7up 3; chips 2; nuts 1",
    ),
    "orders beside errors": (
        (
            "a.json",
            '{"orders": [{"id": 1, "items": ["a", "b"]}, {"id": 2, "items": ["a"]}], "errors": [{"id": 9}]}',
        ),
        {},
        "2: a 2; b 1",
    ),
    "thousands in a condition": ("thousands.csv", {"where": "price > 100"}, "2: tv 2"),
}


def path_of(file, folder):
    if isinstance(file, str):
        return Path(__file__).with_name("faults") / file
    name, content = file
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name
