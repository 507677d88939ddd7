testloom_layer(PUBLIC core_coverage core_learn)
