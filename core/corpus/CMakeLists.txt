testloom_layer(PUBLIC core_base)
