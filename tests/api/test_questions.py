import random

import duckdb
import pytest

import fimsql
from fimsql.thresholds import choosing
from tests import oracle


def lists(*baskets):
    return [list(basket) for basket in baskets]


def written(rules):
    return {"".join(x) + ">" + "".join(y) for x, y in oracle.rules_of(rules)}


def test_known_answers():
    maximal = fimsql.frequent_itemsets(lists("AB", "AC", "C"), min_count=1, kind="maximal")
    assert oracle.counts_of(maximal) == {("A", "B"): 1, ("A", "C"): 1}
    to_c = fimsql.association_rules(lists("ABC", "ABC"), min_count=2, consequent="C")
    assert written(to_c) == {"A>C", "B>C", "AB>C"}
    plain = fimsql.association_rules(lists("ABE", "ABE", "M"), min_count=2, non_redundant=True)
    assert "B>E" in written(plain)
    assert "AB>E" not in written(plain)


@pytest.mark.parametrize("others", [[], [[-1]]])
@pytest.mark.parametrize("kind", ["closed", "maximal"])
@pytest.mark.parametrize("items", [40, 300])
def test_long_twins_have_one_closed_set(kind, items, others):
    twins = [list(range(items))] * 2 + others
    result = fimsql.frequent_itemsets(twins, min_count=2, kind=kind)
    assert oracle.counts_of(result) == {tuple(range(items)): 2}
    assert len(fimsql.frequent_itemsets(twins, min_count=2, kind=kind, max_length=3)) == 0


def test_constraints_apply_during_mining():
    # Unconstrained, this has 2^40 itemsets.
    baskets = [list(range(40))] * 2 + [[0, 1, 99]] * 2
    assert len(fimsql.frequent_itemsets(baskets, min_count=2, contains=99)) == 4
    rules = fimsql.association_rules(baskets, min_count=2, consequent=99)
    assert oracle.rules_of(rules) == {(x, (99,)): (2, 4, 2) for x in [(0,), (1,), (0, 1)]}
    assert len(fimsql.frequent_itemsets(baskets, min_count=2, exclude=list(range(2, 40)))) == 7


def test_top_finds_its_way_between_too_few_and_too_many():
    baskets = [list(range(40))] * 2 + [[0, 1, 2, 3]] * 3 + [[50]] * 95
    assert len(fimsql.frequent_itemsets(baskets, top=16)) == 16
    assert fimsql.frequent_itemsets(baskets, top=17).head(17)[-1]["itemset"] == [4]
    # Rules that tie on their count are ranked by lift, so all 2^40 itemsets would be needed.
    with pytest.raises(fimsql.LimitError):
        fimsql.association_rules(baskets, top=99)


@pytest.mark.parametrize("top", [5, 60, 900])
def test_top_is_exact_when_a_sample_guides_it(monkeypatch, top):
    monkeypatch.setattr(choosing, "SAMPLE_BASKETS", 100)
    baskets = oracle.random_baskets(1, baskets=900, items=30)
    counts = {s: n for s, n in oracle.itemsets(baskets, 1).items() if len(s) > 1}
    best = sorted(counts, key=lambda s: (-counts[s], len(s), s))[:top]
    found = fimsql.frequent_itemsets(baskets, top=top, min_length=2)
    assert oracle.counts_of(found) == {itemset: counts[itemset] for itemset in best}


@pytest.mark.parametrize("twins", [[], [list(range(100, 140))] * 4])
def test_with_no_threshold_a_bounded_one_is_chosen_and_named(caplog, twins):
    baskets = oracle.random_baskets(1, baskets=200, items=15) + twins
    chosen = fimsql.association_rules(baskets, sort="lift")
    support = caplog.text.split("this uses min_support='")[1].split("'")[0]
    again = fimsql.association_rules(baskets, min_support=support)
    assert 0 < len(chosen) < 50_000
    assert oracle.rules_of(chosen) == oracle.rules_of(again)


def test_sort_ranks_within_a_threshold():
    baskets = oracle.random_baskets(2)
    every = fimsql.association_rules(baskets, min_count=3, measure="all").head(10**6)
    for measure, sign in (("jaccard", -1), ("fisher_p", 1)):
        best = fimsql.association_rules(baskets, min_count=3, sort=measure, top=8).head()
        assert [r[measure] for r in best] == sorted((r[measure] for r in every), reverse=sign < 0)[
            :8
        ]


def test_significance_finds_a_planted_rule_and_nothing_in_noise():
    with fimsql.generate(model="random", baskets=2000, items=12, probability=0.3) as noise:
        rows = noise.relation.aggregate("list(item) FILTER (item IS NOT NULL)", "basket").fetchall()
    baskets = [basket or [] for (basket,) in rows]
    asked = {"min_count": 5, "min_confidence": 0, "significance": 0.05}
    assert len(fimsql.association_rules(baskets, **asked)) == 0
    planted = fimsql.association_rules(baskets + [[20, 21]] * 10, **asked)
    assert oracle.rules_of(planted).keys() == {((20,), (21,)), ((21,), (20,))}


def test_a_mistyped_item(caplog):
    baskets = [["whole milk", "bread"]]
    with pytest.raises(fimsql.OptionError, match="Did you mean 'whole milk'"):
        fimsql.frequent_itemsets(baskets, min_count=1, contains="Milk")
    assert len(fimsql.frequent_itemsets(baskets, min_count=1, exclude="braed")) == 3
    assert "Did you mean 'bread'" in caplog.text


def test_values_may_be_a_product_and_must_be_numbers(tmp_path):
    path = tmp_path / "sales.csv"
    path.write_text("basket;item;quantity;price\n1;A;2;1,5\n1;A;1;1,5\n1;B;1;\n2;A;1;0,1\n")
    result = fimsql.frequent_itemsets(path, min_count=1, value="quantity * price", sort="value")
    assert [(r["itemset"], r["value"]) for r in result.head()] == [
        (["A"], 4.6),
        (["A", "B"], 4.5),
        (["B"], 0),
    ]
    path.write_text("basket,item,price\n1,A,3 for 2\n")
    with pytest.raises(fimsql.InputError, match="'price' holds '3 for 2'"):
        fimsql.frequent_itemsets(path, min_count=1, value="price")


@pytest.mark.parametrize("header", ["", "id,name\n", "sku,description\n"])
def test_labels_keep_items_apart_and_ids_still_work(tmp_path, header):
    (tmp_path / "labels.csv").write_text(f"{header}a1,tea\na2,tea\na3,milk\n")
    asked = {"labels": tmp_path / "labels.csv", "min_count": 1, "kind": "maximal"}
    result = fimsql.frequent_itemsets([["a1", "a2", "a3", "a4"]], contains="a3", **asked)
    assert list(oracle.counts_of(result)) == [("a4", "milk", "tea (a1)", "tea (a2)")]
    with pytest.raises(fimsql.OutputError, match="is an input"):
        result.write(tmp_path / "labels.csv")


@pytest.mark.parametrize(
    ("option", "text", "complaint"),
    [
        ("taxonomy", "child,parent\nA,X\nX,Y\nY,X\n", "its own ancestor"),
        ("taxonomy", "a,b,c\nA,X,Y\n", "two columns"),
        ("labels", "id,name\nA,tea\nA,milk\n", "more than one name"),
    ],
)
def test_a_bad_table_of_names(tmp_path, option, text, complaint):
    (tmp_path / "names.csv").write_text(text)
    with pytest.raises(fimsql.InputError, match=complaint):
        fimsql.frequent_itemsets(lists("AB"), min_count=1, **{option: tmp_path / "names.csv"})


@pytest.mark.parametrize(
    "options",
    [
        {"kind": "closed", "algorithm": "ds"},
        {"contains": "A", "exclude": "A"},
        {"antecedent": "A", "consequent": "A"},
        {"sort": "size"},
        {"sort": "consequent_value"},
        {"by": "count"},
    ],
)
def test_combinations_that_have_no_meaning(options):
    rows = duckdb.sql("SELECT 1 AS basket, unnest(['A', 'B']) AS item, 1 AS count")
    with pytest.raises(fimsql.OptionError):
        fimsql.association_rules(rows, basket="basket", item="item", min_count=1, **options)


def test_the_baskets_behind_an_itemset_and_a_rule(long_csv):
    source = long_csv(["ABC", "AB", "AC", "B", "AABC"])
    behind = fimsql.baskets(source, contains=["A", "B"]).head()
    assert [(row["basket"], "".join(row["items"])) for row in behind] == [
        ("0", "ABC"),
        ("1", "AB"),
        ("4", "ABC"),
    ]
    rule = fimsql.baskets(source, antecedent=["A", "B"], consequent="C").head()
    assert [row["holds_consequent"] for row in rule] == [True, False, True]


def test_no_question_leaves_a_table_on_the_callers_connection():
    connection = duckdb.connect()
    connection.execute(
        "CREATE TABLE sales AS SELECT n // 4 AS basket, hash(n) % 6 AS item, n // 4 % 2 AS store, "
        "1.5 AS price FROM range(200) AS t(n)"
    )
    sales = {"connection": connection, "table": "sales", "basket": "basket", "item": "item"}
    with fimsql.association_rules(top=5, by="store", value="price", contains=1, **sales) as rules:
        assert len(rules) == 10
        fimsql.recommend(rules, **sales).close()
    fimsql.baskets(contains=1, **sales).close()
    assert connection.sql("SELECT table_name FROM information_schema.tables").fetchall() == [
        ("sales",)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_closed_and_maximal_among_many_perfect_extensions(seed):
    # Few, long baskets make most extensions perfect. The singles force the search by head.
    rng = random.Random(seed)
    baskets = [rng.sample(range(12), rng.randint(5, 10)) for _ in range(7)]
    baskets += [[item] for item in range(100, 100 + 70 * (seed % 2))] * 2
    cap = [None, 4, 6][seed % 3]
    counts = oracle.itemsets(baskets, 2)
    for kind in ("closed", "maximal"):
        expected = {
            itemset: count
            for itemset, count in counts.items()
            if len(itemset) <= (cap or 99)
            and not any(
                counts.get(tuple(sorted([*itemset, item])), 0) >= (count if kind == "closed" else 2)
                for item in range(12)
            )
        }
        found = fimsql.frequent_itemsets(baskets, min_count=2, kind=kind, max_length=cap)
        assert oracle.counts_of(found) == expected
