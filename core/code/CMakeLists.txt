testloom_layer(PUBLIC core_corpus)
