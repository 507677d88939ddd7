testloom_layer(PUBLIC core_workspace PRIVATE core_code)
