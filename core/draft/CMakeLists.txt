testloom_layer(PUBLIC core_recommend PRIVATE core_code)
