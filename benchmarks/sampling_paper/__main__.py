from benchmarks.sampling_paper.command import main

main()
