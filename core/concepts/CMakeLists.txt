testloom_layer(PUBLIC core_corpus core_text)
