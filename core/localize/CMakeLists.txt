testloom_layer(PUBLIC core_coverage core_learn PRIVATE core_text)
