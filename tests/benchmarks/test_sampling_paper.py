from benchmarks.sampling_paper.command import PARTS, main


def test_every_part_prints_its_table_and_draws_its_figure(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("benchmarks.sampling_paper.workload.BASKETS", 6000)
    monkeypatch.setattr("benchmarks.sampling_paper.measure.TIMED_SUPPORTS", (0.02,))
    main(["--databases", "1", "--figures", str(tmp_path)])
    assert capsys.readouterr().out.count("|\n| ---:") == len(PARTS)
    assert len(list(tmp_path.glob("*.png"))) == 3
