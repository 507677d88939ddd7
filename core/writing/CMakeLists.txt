testloom_layer(PUBLIC core_draft core_store)
