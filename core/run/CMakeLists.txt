testloom_layer(PUBLIC core_coverage)
