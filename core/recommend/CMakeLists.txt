find_package(Boost 1.74 REQUIRED CONFIG)

testloom_layer(PUBLIC core_graph PRIVATE Boost::headers)
# Without this, GCC at -O2 uses no vector instructions in a loop of unknown length.
target_compile_options(core_recommend PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
