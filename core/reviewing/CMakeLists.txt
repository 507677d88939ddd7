testloom_layer(PUBLIC core_graph core_store)
