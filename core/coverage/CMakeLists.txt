find_library(YAJL_LIBRARY yajl REQUIRED)

testloom_layer(PUBLIC core_base PRIVATE ${YAJL_LIBRARY})
