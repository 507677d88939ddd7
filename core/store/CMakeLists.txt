testloom_layer(PUBLIC core_corpus core_coverage core_concepts)
testloom_resources(core_store ${CMAKE_CURRENT_SOURCE_DIR}/schema)
