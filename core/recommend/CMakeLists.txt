find_package(Boost 1.74 REQUIRED CONFIG)

testloom_layer(PUBLIC core_graph PRIVATE Boost::headers)
