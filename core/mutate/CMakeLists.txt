testloom_layer(PUBLIC core_coverage PRIVATE core_code)
