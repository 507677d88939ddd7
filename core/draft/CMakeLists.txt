testloom_layer(PUBLIC core_recommend core_code)
