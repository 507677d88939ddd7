testloom_layer(PUBLIC core_concepts)
