watch_BENCH_NEEDS = $(STAGE).done
